import { isHotbarEcho, isShiftedHotbarClick } from "./apps/hotbar/double-click.ts";
import type { UseOptions } from "./apps/hotbar/use-item.ts";
import type { TurnOptions } from "./apps/turn/api.ts";
import { effectIdOf } from "./data/actor/causes.ts";
import { isCreature, isItemOfType } from "./data/guards.ts";
import { addStatus, conditionIcon, type Look } from "./documents/statuses.ts";
import { t } from "./i18n.ts";
import { figureOf, figuresOf, type Figure } from "./play/card/figures.ts";
import { conditionKeys, defineCondition, PLAIN_RULE, type ConditionRule } from "./rules/condition-table.ts";
import { UNTILS } from "./rules/ends.ts";

// Everything here is public, is described in docs/api.md, and has to keep working in every later release.

interface AttackOptions {
  /** Tokens, token documents or actors. The user's own targets by default. */
  targets?: Iterable<unknown>;
  bonus?: boolean;
  penalty?: boolean;
  thrown?: boolean;
  skipDialog?: boolean;
}

function figureFrom(target: unknown): Figure {
  const token = target instanceof foundry.canvas.placeables.Token ? target.document : target;
  const [figure] =
    token instanceof TokenDocument
      ? figuresOf([token], { picked: true })
      : isCreature(target)
        ? [figureOf(target)]
        : [];
  if (!figure) throw new TypeError(t("Api.badTarget"));
  return figure;
}

/** Attacks with an owned weapon, or with an actor's bare hands. Gives the card, or null when nothing was rolled. */
async function attack(
  source: unknown,
  options: AttackOptions = {},
): Promise<ChatMessage.Implementation | null> {
  const {
    targets,
    bonus = false,
    penalty = false,
    thrown = false,
    skipDialog = isShiftedHotbarClick(),
  } = options;
  const weapon = isItemOfType(source, "weapon") ? source : null;
  const actor: unknown = weapon ? weapon.actor : source;
  if (!isCreature(actor)) throw new TypeError(t("Api.badAttacker"));
  if (isHotbarEcho()) return null;
  const aimed = targets && { targets: [...targets].map(figureFrom) };
  const { startAttack } = await import("./apps/attack/start-attack.ts");
  return startAttack(actor, weapon, { ...aimed, thrown, skipDialog, situation: { bonus, penalty } });
}

/** Uses an owned weapon, ability, feature or challenge, or any item with a power to use, given as the item or its UUID. */
async function use(source: unknown, options: UseOptions = {}): Promise<void> {
  const given = { skipDialog: isShiftedHotbarClick(), ...options };
  if (!isHotbarEcho()) await (await import("./apps/hotbar/use-item.ts")).useItem(source, given);
}

/** Adds a condition to the table, the token's menu and the power editor. What is left out is false, 0 or until cured. */
function addCondition(
  key: unknown,
  { name, hint = "", img, ...rule }: Partial<Look & ConditionRule> = {},
): void {
  if (
    typeof key !== "string" ||
    !key.trim() ||
    conditionKeys().some((other) => effectIdOf(other) === effectIdOf(key))
  )
    throw new TypeError(t("Api.badCondition", { key: String(key) }));
  const known = new Map(Object.entries(PLAIN_RULE));
  const [wrong] =
    Object.entries(rule).find(
      ([field, value]) => !known.has(field) || typeof value !== typeof known.get(field),
    ) ?? [];
  const isUntil = UNTILS.includes(rule.until ?? "cured");
  if (wrong || !isUntil) throw new TypeError(t("Api.badRule", { key, field: wrong ?? "until" }));
  defineCondition(key, rule);
  addStatus(key, { name: name ?? key, hint, img: img ?? conditionIcon(key) });
}

/** Plays the hostile side of the active combat. Gives the card, or null when nothing was played. */
async function monstersTurn(options?: TurnOptions): Promise<ChatMessage.Implementation | null> {
  return (await import("./apps/turn/api.ts")).monstersTurn(options);
}

const LISTS = ["listItems", "listChecks", "listActions", "listConditions"] as const;
const COMMANDS = ["rollCheck", "rollSave", "takeAction", "toggleCondition"] as const;

/** A function of creature-api.ts, which is loaded when one is first called. */
function onDemand(name: (typeof LISTS | typeof COMMANDS)[number]): [string, unknown] {
  const call = async (creature: unknown, id: unknown, more: never): Promise<unknown> =>
    COMMANDS.some((command) => command === name) && isHotbarEcho()
      ? null
      : (await import("./apps/creature-api.ts"))[name](creature, id, more);
  return [name, call];
}

export function registerApi(): void {
  const loaded = Object.fromEntries([...LISTS, ...COMMANDS].map(onDemand));
  Object.assign(game, { pennetra: Object.freeze({ attack, use, monstersTurn, addCondition, ...loaded }) });
}
