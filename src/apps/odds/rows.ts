import { weaponOf, wielderOf } from "../../data/actor/combat-numbers.ts";
import { canRage } from "../../data/actor/loadout.ts";
import { isCreature, isPile, itemsOfType, type Creature, type ItemOf } from "../../data/guards.ts";
import { byName, signed, t } from "../../i18n.ts";
import { packedUuid } from "../../packed.ts";
import { actorOf } from "../../play/card/figures.ts";
import { RULESETS } from "../../rules/attack.ts";
import { STRONG } from "../../rules/creature.ts";
import type { RulesetId } from "../../rules/rulesets/ruleset.ts";
import { strikeOf, type Strike } from "../../rules/strike.ts";
import { currentRulesetId } from "../../settings.ts";
import { dieName } from "../common/explain.ts";
import { mayRead, type Comparables } from "./catalogue.ts";

export const MAX_ROWS = 8;

/** One line of the comparison, as the user has set it. */
export interface ComparisonRow {
  /** A stock character's key, or an actor's UUID. */
  who: string;
  /** An item's UUID; blank for bare hands. */
  weapon: string;
  ruleset: RulesetId;
  strong: boolean;
  raging: boolean;
}

export interface Contender {
  row: ComparisonRow;
  actor: Creature;
  name: string;
  /** A real actor has a Strength of its own. */
  isStock: boolean;
  canRage: boolean;
  weapon: ItemOf<"weapon"> | null;
  strike: Strike;
}

export function stockName(actor: Creature, level: number): string {
  return t("Odds.classLevel", { name: actor.name, level });
}

function creatureAt(uuid: string, { guest }: Comparables): Creature | null {
  const actor = guest?.uuid === uuid ? guest : actorOf({ actor: uuid });
  return actor && mayRead(actor) ? actor : null;
}

/** A row keeps its weapon when its attacker changes, so the weapon may be in another's hands. */
function weaponAt(uuid: string, catalogue: Comparables): ItemOf<"weapon"> | null {
  const bearer = creatureAt(uuid.replace(/\.Item\.\w+$/, ""), catalogue);
  const weapons = bearer ? itemsOfType(bearer, "weapon") : catalogue.weapons;
  return weapons.find((weapon) => weapon.uuid === uuid) ?? null;
}

/** Null once its actor is gone, or hidden from this user. */
export function contenderOf(row: ComparisonRow, catalogue: Comparables): Contender | null {
  const stock = catalogue.characters.find(({ key }) => key === row.who);
  const actor = stock?.actor ?? creatureAt(row.who, catalogue);
  if (!actor) return null;
  const weapon = weaponAt(row.weapon, catalogue);
  const usual = wielderOf(actor);
  const wielder = {
    ...usual,
    strength: stock && row.strong ? STRONG : usual.strength,
    // Temporary conditions are left out, because they would skew the comparison without showing in it.
    conditions: new Set(canRage(actor) && row.raging ? ["raging"] : []),
  };
  const name = stock ? stockName(actor, stock.level) : actor.name;
  return {
    row,
    actor,
    name,
    isStock: Boolean(stock),
    canRage: canRage(actor),
    weapon,
    strike: strikeOf(wielder, weaponOf(weapon)),
  };
}

/** "d8 · d6+1 · d4", in the colours of their slots. */
export function diceOf({
  row: { ruleset },
  strike,
}: Contender): { role: string; label: string; text: string }[] {
  const plus = (bonus: number): string => (bonus ? signed(bonus) : "");
  const damage = ruleset === "simple" ? strike.flatDamage : dieName(strike.damageDie);
  const dice = RULESETS[ruleset].activeDefense
    ? {
        attack: signed(strike.attackBonus),
        damage: dieName(strike.woundDice.size, strike.woundDice.count) + plus(strike.woundBonus),
      }
    : { penetration: dieName(strike.penetration), damage: `${damage}${plus(strike.damageBonus)}` };
  return Object.entries({
    ...dice,
    ...(strike.maneuverDie > 0 && { maneuver: dieName(strike.maneuverDie) }),
  }).map(([role, text]) => ({ role, text, label: t(`Attack.Slot.${role}`) }));
}

export function readableCreatures(): Creature[] {
  const actors: unknown[] = game.actors.filter((actor) => mayRead(actor) && !isPile(actor));
  return actors.filter(isCreature).sort(byName);
}

function rowOf(who: string, weapon: string, raging: boolean): ComparisonRow {
  return { who, weapon, ruleset: currentRulesetId(), strong: false, raging };
}

export function rowsOfActor(actor: Creature): ComparisonRow[] {
  const weapons = itemsOfType(actor, "weapon").slice(0, MAX_ROWS);
  const raging = actor.statuses.has("raging");
  return (weapons.length ? weapons : [undefined]).map((weapon) =>
    rowOf(actor.uuid ?? "", weapon?.uuid ?? "", raging),
  );
}

/** A first comparison, with each weapon in fitting hands. */
export function openingRows({ characters }: Comparables): ComparisonRow[] {
  const classed = (key: string, level: number): string =>
    characters.find(
      (stock) => stock.level === level && itemsOfType(stock.actor, "class")[0]?.system.key === key,
    )?.key ?? "";
  return [
    rowOf(classed("adventurer", 1), packedUuid("weapons/dagger", "Item"), false),
    rowOf(classed("fighter", 1), packedUuid("weapons/sword", "Item"), false),
    rowOf(classed("fighter", 3), packedUuid("weapons/sword", "Item"), false),
    rowOf(classed("barbarian", 1), packedUuid("weapons/greataxe", "Item"), true),
  ];
}
