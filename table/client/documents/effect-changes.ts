/** How an effect's changes alter an actor. Follows `apply` in client/documents/active-effect.d.mts and `applyChange` on fields. */
import { DataModel } from "../../common/data-model.ts";
import { CHANGE_TYPES } from "../../common/documents/effect-schema.ts";
import type { DataField } from "../../common/fields/index.ts";
import { runtime } from "../../common/runtime.ts";
import { asDataList, getProperty, setProperty } from "../../common/utils/index.ts";
import { Hooks } from "../core/hooks.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";

interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number;
}

function changesOf(effect: ActiveEffect): Change[] {
  const stored = asDataList(getProperty(effect, runtime.generation >= 14 ? "system.changes" : "changes"));
  return stored.map((change) => {
    const type =
      typeof change.type === "string" ? change.type : (CHANGE_TYPES[Number(change.mode)] ?? "custom");
    const priority = change.priority ?? CHANGE_TYPES.indexOf(type === "subtract" ? "add" : type) * 10;
    return { phase: "initial", ...change, type, priority } as Change;
  });
}

function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** The change's value, as the same kind of thing as what it changes. */
function castLike(current: unknown, value: unknown): unknown {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "string") return String(value);
  if (typeof current === "boolean") return Boolean(parsed(value));
  return Array.isArray(current) || current instanceof Set ? [parsed(value)].flat() : parsed(value);
}

function combine(type: string, current: unknown, delta: unknown): unknown {
  if (type === "override" || current === null || current === undefined)
    return type === "multiply" ? current : delta;
  if (typeof current === "number" && typeof delta === "number") {
    const arithmetic = { add: current + delta, subtract: current - delta, multiply: current * delta };
    return { ...arithmetic, upgrade: Math.max(current, delta), downgrade: Math.min(current, delta) }[type];
  }
  if (typeof current === "boolean")
    return type === "add" || type === "upgrade" ? current || delta : current && delta;
  if (type !== "add") return current;
  if (typeof current === "string") return current + String(delta);
  return Array.isArray(current) || current instanceof Set ? [...current, ...(delta as unknown[])] : current;
}

function fieldAt(actor: Actor, key: string): DataField | undefined {
  if (!key.startsWith("system.")) return actor.schema.getField(key);
  return actor.system instanceof DataModel
    ? actor.system.schema.getField(key.slice("system.".length))
    : undefined;
}

function applyChange(actor: Actor, change: Change): void {
  const current = getProperty(actor, change.key);
  const delta = castLike(current, change.value);
  if (change.type === "custom")
    return void Hooks.call("applyActiveEffect", actor, change, current, delta, {});
  let value = combine(change.type, current, delta);
  // A value in the schema is cleaned, so it keeps within its field's limits.
  const field = fieldAt(actor, change.key);
  if (field) {
    const clean = field.clean(value);
    if (field.validate(clean)) return console.warn(`An effect's change to ${change.key} is not valid.`);
    value = field.initialize(clean, actor);
  } else if (current instanceof Set) value = new Set(value as unknown[]);
  setProperty(actor, change.key, value);
  setProperty(actor.overrides, change.key, value);
}

export function applyEffects(actor: Actor, phase: string): void {
  const effects = actor.appliedEffects;
  for (const effect of effects) for (const status of effect.statuses) actor.statuses.add(status);
  const changes = effects.flatMap(changesOf).filter((change) => change.key && change.phase === phase);
  for (const change of changes.sort((a, b) => a.priority - b.priority)) applyChange(actor, change);
}
