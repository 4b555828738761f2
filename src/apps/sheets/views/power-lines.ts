import { isInUse } from "../../../data/actor/loadout.ts";
import { isItemOfType, type Creature } from "../../../data/guards.ts";
import { powersOf, usablePowers } from "../../../data/item/powers.ts";
import { t } from "../../../i18n.ts";
import { powerSentence } from "../../../play/powers/sentence.ts";
import { powerObstacle } from "../../../play/powers/use-power.ts";
import { usesLeft } from "../../../play/powers/uses.ts";
import type { OwnedPower } from "../../../rules/fight/held-power.ts";
import { isScroll, limitOf, type Power } from "../../../rules/powers/power.ts";
import { strainNeeded } from "../../../rules/spells/casting.ts";

/** One power under its item's row. */
export interface PowerRow {
  index: number;
  /** Blank when it is the item's. */
  name: string;
  sentence: string;
  uses: string;
  secret: boolean;
  /** Only when it has a button of its own. */
  button?: { label: string; obstacle: string | null };
}

export function isReadable({ secret }: Power): boolean {
  return !secret || game.user.isGM;
}

export function usesText(actor: Creature | null, power: Power): string {
  const left = usesLeft(actor, power);
  // Leave out any penalty from a hidden monster's presence, which would reveal that the monster is near.
  if (power.spell && !isScroll(power) && isReadable(power))
    return left !== 0
      ? t("Casting.keptOn", { needed: strainNeeded(power, power.uses.spent, false) })
      : t("Casting.spent");
  return left === null || !isReadable(power) ? "" : t("Sheet.Left", { left, max: limitOf(power).max });
}

/** With its owner's numbers in its formulas. */
export function ownSentence(actor: Creature, power: Power): string {
  const data = { ...actor.getRollData(), force: "@force" };
  const effects = power.effects.map((effect) =>
    "formula" in effect ? { ...effect, formula: Roll.replaceFormulaData(effect.formula, data) } : effect,
  );
  return powerSentence({ ...power, effects });
}

function lineOf(actor: Creature, item: Item.Implementation, owned: OwnedPower, hasButton: boolean): PowerRow {
  const { power, index } = owned;
  const { name, effects, save, secret } = power;
  return {
    index,
    name: name === item.name ? "" : name,
    sentence: effects.length > 0 || save.dc > 0 ? ownSentence(actor, power) : "",
    // Uses are shown only for spells and for powers with a set number of them.
    uses: power.uses.max || power.spell ? usesText(actor, power) : "",
    secret,
    ...(hasButton && { button: { label: name, obstacle: powerObstacle(actor, item, owned) } }),
  };
}

/** The powers that this user may read. Each that is used has a button, but for the one that the row's own name uses. */
export function powerLines(actor: Creature, item: Item.Implementation, rowIndex?: number): PowerRow[] {
  return powersOf(item)
    .filter(({ power }) => isReadable(power))
    .map((owned) => lineOf(actor, item, owned, owned.power.on === "use" && owned.index !== rowIndex))
    .filter(({ sentence, uses, button }) => sentence || uses || button);
}

/** An item's powers as a row of the Fight tab. A click on its name uses its first. */
export function powersRow(actor: Creature, item: Item.Implementation): object {
  const usable = usablePowers(item);
  const first =
    usable.find(({ power }) => isReadable(power)) ?? (isUsedUnknown(item) ? usable[0] : undefined);
  const name = first && isReadable(first.power) ? first.power.name : item.name;
  return {
    index: first?.index,
    isUsable: first !== undefined,
    obstacle: first && powerObstacle(actor, item, { ...first, power: { ...first.power, name } }),
    count: isItemOfType(item, "gear") && item.system.quantity > 1 ? item.system.quantity : 0,
    lines: powerLines(actor, item, first?.index),
  };
}

/** Such as a potion that nobody has identified, which a player can drink without knowing what it does. */
function isUsedUnknown({ type }: Item.Implementation): boolean {
  return type === "ability" || type === "gear";
}

/** Whether its powers need a row under Abilities. A weapon has its own row, and a feature a button in the action bar. */
export function lendsPowers(actor: Creature, item: Item.Implementation): boolean {
  if (["ability", "challenge", "weapon"].includes(item.type) || !isInUse(actor, item)) return false;
  return powersOf(item).some(({ power }) =>
    power.on === "use"
      ? item.type !== "feature" && (isReadable(power) || isUsedUnknown(item))
      : isReadable(power),
  );
}
