import { scaledField, type EffectKind, type Power } from "../../rules/powers/power.ts";
import { isProblem, tryPower, usualWhom, type PowerProblem } from "../../rules/powers/read-power.ts";

// What the form's controls do to one stored power. Nothing here knows of Foundry.

export type PowerSource = Record<string, unknown>;

/** `field` is a path such as "effects.0.formula", and `value` is as it was typed or ticked. */
export type PowerEdit =
  | { action: "set"; field: string; value: unknown }
  | { action: "addEffect" }
  | { action: "removeEffect"; place: number };

/** What an effect of each kind needs before it can be played. */
const NEW_EFFECTS: Partial<Record<string, object>> = {
  damage: { formula: "1d6" },
  heal: { formula: "1d6" },
  condition: { condition: "dazed" },
  cure: { condition: "poisoned" },
  drain: { what: "str", formula: "1" },
  bonus: { key: "system.bonuses.defense" },
  coins: { formula: "2d6" },
  text: { text: "…" },
} satisfies Partial<Record<EffectKind, object>>;

function isRecord(value: unknown): value is PowerSource {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A copy with the value at a path, or with none there when the value is undefined. */
function withValue(data: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(data))
    return data.map((row, place) => (`${place}` === key ? withValue(row, rest, value) : row));
  if (!isRecord(data)) return data;
  const entries = Object.entries({ ...data, [key]: withValue(data[key], rest, value) });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

function pathsIn(data: unknown, path: string[] = []): string[][] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => [
    ...(isRecord(data) ? [[...path, key]] : []),
    ...pathsIn(value, [...path, key]),
  ]);
}

/** Leaves out each field that the reader would fill in as it is, so the two can't disagree about a default. */
export function sparse(power: Power): PowerSource {
  const meaning = JSON.stringify(power);
  let kept: PowerSource = { ...power };
  for (const path of pathsIn(power)) {
    const without = withValue(kept, path, undefined);
    if (isRecord(without) && JSON.stringify(tryPower(without, "")) === meaning) kept = without;
  }
  return kept;
}

function withField(power: Power, field: string, value: unknown): unknown {
  const path = field.split(".");
  const old = path[0] === "effects" && path[2] === "kind" ? power.effects[Number(path[1])] : undefined;
  if (old) {
    const fresh = NEW_EFFECTS[String(value)] ?? {};
    const formula = "formula" in old && "formula" in fresh && { formula: old.formula };
    const { onSave, stage } = old;
    return withValue(power, path.slice(0, 2), { kind: value, ...fresh, ...formula, onSave, stage });
  }
  // A spell is limited by strain, so making a power a spell clears its number of uses.
  if (field === "spell") return { ...power, spell: value, uses: { consumes: power.uses.consumes } };
  const scaled = path[0] === "effects" && path[2] === "until" ? power.effects[Number(path[1])] : undefined;
  // Force can multiply a number of rounds or minutes. Any other duration has no number, so "by Force" is
  // switched off.
  if (scaled?.byForce && scaledField(scaled) === "count" && value !== "rounds" && value !== "minutes")
    return withValue(power, path.slice(0, 2), { ...scaled, until: value, byForce: false });
  // When a power with unlimited uses is given a recharge, clear `per` so that it gets the default for
  // recharging powers.
  const base =
    field === "uses.recharge" && !power.uses.max ? withValue(power, ["uses", "per"], undefined) : power;
  return withValue(base, path, value);
}

function edited(power: Power, edit: PowerEdit): unknown {
  const { on, effects } = power;
  if (edit.action === "set") return withField(power, edit.field, edit.value);
  if (edit.action === "removeEffect") return { ...power, effects: effects.toSpliced(edit.place, 1) };
  const kind = on === "present" ? "interfere" : "damage";
  return { ...power, effects: [...effects, { kind, ...NEW_EFFECTS[kind] }] };
}

/**
 * Whether this edit should reset whom the power affects. That follows the trigger and the only effect, unless
 * the user has chosen it.
 */
function retargets({ on, to, effects }: Power, edit: PowerEdit): boolean {
  if (to !== usualWhom(on, effects)) return false;
  if (edit.action !== "set") return effects.length === 0;
  return edit.field === "on" || (edit.field === "effects.0.kind" && effects.length === 1);
}

/** The power as it is to be stored after the edit, or why the edit is refused. */
export function editPower(
  stored: PowerSource,
  edit: PowerEdit,
): { stored: PowerSource } | { problem: PowerProblem } {
  const before = tryPower(stored, "");
  if (isProblem(before)) return { problem: before };
  const changed = edited(before, edit);
  const after = tryPower(retargets(before, edit) ? withValue(changed, ["to"], undefined) : changed, "");
  return isProblem(after) ? { problem: after } : { stored: sparse(after) };
}
