import { icon } from "../../../constants.ts";
import { weaponOf, wielderOf } from "../../../data/actor/combat-numbers.ts";
import { itemsOfType, type Creature, type ItemOf } from "../../../data/guards.ts";
import { countAtHand, isSingleUse } from "../../../data/item/missiles.ts";
import { t } from "../../../i18n.ts";
import { attackObstacle } from "../../../play/attack/obstacle.ts";
import { quiversFor } from "../../../play/gear/quivers.ts";
import { parseFormula } from "../../../rules/dice.ts";
import { term } from "../../../rules/explained.ts";
import { explainStrike, strikeOf, type Weapon, type Wielder } from "../../../rules/strike.ts";
import { currentRuleset, currentRulesetId } from "../../../settings.ts";
import { dieName } from "../../common/explain.ts";
import type { NextAttack } from "../play-actions.ts";
import { powerLines } from "./power-lines.ts";
import { bonusStat, dieStat, sumStat, withBonus, type Stat } from "./stat.ts";

function statsOf(wielder: Wielder, weapon: Weapon): Stat[] {
  const reasons = explainStrike(wielder, weapon);
  const { maneuverDie, woundDice } = strikeOf(wielder, weapon);
  const maneuver = maneuverDie
    ? [
        {
          ...dieStat("maneuver", { value: maneuverDie, terms: [] }),
          why: t("Sheet.Stat.maneuverWhy", { die: dieName(maneuverDie) }),
        },
      ]
    : [];
  if (currentRuleset().activeDefense) {
    const printed = term("item", parseFormula(weapon.formula)?.size ?? weapon.damageDie, weapon.name);
    const dice = { value: woundDice.size, terms: reasons.damageDie.terms.with(0, printed) };
    const damage = withBonus(dieStat("damage", dice, woundDice.count), reasons.woundBonus);
    return [bonusStat("attack", reasons.attackBonus), damage, ...maneuver];
  }
  const damage =
    currentRulesetId() === "simple"
      ? sumStat("damage", reasons.flatDamage)
      : dieStat("damage", reasons.damageDie);
  return [dieStat("penetration", reasons.penetration), withBonus(damage, reasons.damageBonus), ...maneuver];
}

/** A harmless touch still rolls a Damage die, but deals no damage. */
function withoutDamage(stat: Stat): Stat {
  const { id, label } = stat;
  return id === "damage" ? { id, label, text: "–", why: t("Gear.harmless") } : stat;
}

/** What is left to throw or to shoot. */
function stockOf(item: ItemOf<"weapon">): string[] {
  const { quantity, thrown, properties } = item.system;
  const isCounted = isSingleUse(item) || (quantity > 1 && properties.includes("throwable"));
  const quivers = quiversFor(item);
  return [
    isCounted ? t("Gear.left", { count: countAtHand(item) }) : "",
    thrown ? t("Gear.lying", { count: thrown }) : "",
    quivers === null ? "" : t("Gear.quivers", { count: quivers }),
  ];
}

function traitsOf(weapon: Weapon, range: number, stock: readonly string[]): string {
  const traits = [
    weapon.damageType,
    ...weapon.tags,
    weapon.magic ? t("Reason.magic") : "",
    range ? t("Sheet.Feet", { feet: range }) : "",
    ...stock,
  ];
  return traits.filter(Boolean).join(" · ");
}

function attackRow(actor: Creature, wielder: Wielder, item: ItemOf<"weapon"> | null, free: boolean): object {
  const weapon = weaponOf(item);
  const { count = 1, range = 0, broken = false, equipped = true } = item?.system ?? {};
  return {
    id: item?.id,
    name: weapon.name,
    img: item?.img ?? icon("punch"),
    count: count > 1 ? count : 0,
    traits: traitsOf(weapon, range, item ? stockOf(item) : []),
    stats: statsOf(wielder, weapon).map((stat) => (weapon.harmless ? withoutDamage(stat) : stat)),
    obstacle: attackObstacle(actor, item, false, free),
    throwable: equipped && !broken && weapon.properties.includes("throwable"),
    throwObstacle: attackObstacle(actor, item, true, free),
    broken,
    lines: item ? powerLines(actor, item) : [],
    stowed: !equipped && !broken,
  };
}

export function attacksView(actor: Creature, nextAttack: NextAttack): object {
  const wielder = wielderOf(actor);
  const weapons = itemsOfType(actor, "weapon").filter(
    ({ system }) => !system.reward || actor.type !== "monster",
  );
  const routineOf = ({ system }: ItemOf<"weapon">): number => (actor.type === "monster" ? system.routine : 1);
  const routines = [...new Set(weapons.map(routineOf))]
    .sort((a, b) => a - b)
    .map((routine) => weapons.filter((weapon) => routineOf(weapon) === routine));
  const withUnarmed = actor.type === "character" ? [[...weapons, null]] : routines;
  const options = ["bonus", "penalty", "opportunity"];
  return {
    routines: withUnarmed.map((routine) =>
      routine.map((item) => attackRow(actor, wielder, item, nextAttack.has("opportunity"))),
    ),
    columns: statsOf(wielder, weaponOf(null)).map(({ id }) => t(`Sheet.Column.${id}`)),
    options: options.map((id) => ({
      id,
      label: t(`Sheet.Next.${id}.name`),
      hint: t(`Sheet.Next.${id}.hint`),
      pressed: nextAttack.has(id),
    })),
  };
}
