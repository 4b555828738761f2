import { afflict } from "../fight/afflict.ts";
import { inUse } from "../fight/belongings.ts";
import { beAttacked, beginAttack, landHit, type Maneuver } from "../fight/blow.ts";
import { sufferFumble } from "../fight/fumble.ts";
import { PARRY_DIE } from "../parry.ts";
import { isImmune, MANEUVERS, resistDie, resists } from "../resisting.ts";
import { rollDamage, type AttackTable, type Harm } from "../tactics/attack-table.ts";
import type { ReadyWeapon, Duel } from "../tactics/stat-line.ts";
import { duelOf, pairOf } from "../tactics/matchups.ts";
import type { Battlefield } from "./battlefield.ts";
import type { Soldier } from "./soldier.ts";

// One attack, from the dice to the engine, with the choices that the players would make on its card.

/** What each face of the Drunken Fumbles table does by the rules. The blanks are for the GM to rule on. */
export const FUMBLES = ["", "", "broken", "prone", "disarmed", "dazed", "", ""];

/** Who takes a blow that would drop `ally`: a Fighter who can bear it and stay up, or else the ally. */
function stepIn(field: Battlefield, ally: Soldier, damage: number): Soldier {
  for (const fighter of ally.protectors) {
    if (
      fighter.hp <= damage ||
      !fighter.canAct ||
      fighter.statLine.isFrenzied ||
      fighter.defendedInRound === field.round
    )
      continue;
    fighter.defendedInRound = field.round;
    return fighter;
  }
  return ally;
}

function isOpenTo(target: Soldier, maneuver: string): boolean {
  return !isImmune(target.traits, maneuver) && !target.has(MANEUVERS.get(maneuver) ?? "");
}

/** A trip, or where that has nothing to do, a disarm. Null when it is resisted. */
function tryManeuver(field: Battlefield, on: Soldier, dc: number): Maneuver | null {
  const key = isOpenTo(on, "trip") ? "trip" : isOpenTo(on, "disarm") && inUse(on, "weapon") && "disarm";
  return key && !resists(field.roll(resistDie(on.traits, key)), dc) ? { key, dc, on } : null;
}

function land(
  field: Battlefield,
  attacker: Soldier,
  readied: ReadyWeapon,
  aimedAt: Soldier,
  harm: Harm,
  { bonus }: Duel,
  dc: number,
): void {
  beAttacked(field, aimedAt);
  if (harm.hits === 0) return;
  const { harms, ranged } = readied.strike;
  const damage = rollDamage(harm, field);
  const target = damage < aimedAt.hp ? aimedAt : stepIn(field, aimedAt, damage);
  const hit = { attacker, target, weapon: readied.item, hits: harm.hits, damage, harms, ranged, bonus };
  landHit(field, hit, dc > 1 && damage < aimedAt.hp ? tryManeuver(field, aimedAt, dc) : null);
}

/** The table for the target's dodge, or for the parry that it rolls. */
function defend(field: Battlefield, { table, parries }: Duel, target: Soldier): AttackTable {
  if (!parries) return table;
  if (target.parriedInRound !== field.round) target.parries = 0;
  target.parriedInRound = field.round;
  if (target.parries >= parries.perRound) return table;
  if (parries.perRound !== Infinity) target.parries++;
  return parries.tables[field.roll(PARRY_DIE) - 1] ?? table;
}

function fumble(field: Battlefield, attacker: Soldier, readied: ReadyWeapon): void {
  sufferFumble(
    field,
    attacker,
    readied.isSingleUse ? "" : readied.item,
    FUMBLES[field.roll(FUMBLES.length) - 1] ?? "",
  );
}

/** Extra Attacks, where that is the better choice. Gives whether it was. */
function attackTwo(
  field: Battlefield,
  attacker: Soldier,
  readied: ReadyWeapon,
  target: Soldier,
  other: Soldier,
): boolean {
  const { catalogue } = field;
  const { statLine } = attacker;
  const [one, two] = [
    duelOf(catalogue, statLine, readied, target.statLine),
    duelOf(catalogue, statLine, readied, other.statLine),
  ];
  if (catalogue.activeDefense) {
    // Each has its own dice, and there is no maneuver.
    const [first, second] = [defend(field, one, target).roll(field), defend(field, two, other).roll(field)];
    if (first.fumble && second.first.hits === 0) fumble(field, attacker, readied);
    land(field, attacker, readied, target, first.first, one, 0);
    if (other.stands) land(field, attacker, readied, other, second.first, two, 0);
    return true;
  }
  const landing = pairOf(catalogue, statLine, readied, target.statLine, other.statLine)?.roll(field);
  if (!landing) return false;
  if (landing.fumble) fumble(field, attacker, readied);
  if (landing.guard) afflict(field, attacker, "guarding");
  land(field, attacker, readied, target, landing.first, one, 0);
  if (other.stands) land(field, attacker, readied, other, landing.second, two, 0);
  return true;
}

export function attack(field: Battlefield, attacker: Soldier, readied: ReadyWeapon, target: Soldier): void {
  const { ranks } = target;
  const { extraAttacks, maneuverDie } = readied.strike;
  const other = extraAttacks && ranks.line.length > 1 && ranks.anyoneBut(target);
  const duel = duelOf(field.catalogue, attacker.statLine, readied, target.statLine);
  beginAttack(field, attacker);
  if (other && attackTwo(field, attacker, readied, target, other)) return;
  const landing = defend(field, duel, target).roll(field);
  if (landing.fumble) fumble(field, attacker, readied);
  if (landing.guard) afflict(field, attacker, "guarding");
  // Where defenders parry, the maneuver die isn't in the table.
  const dc = maneuverDie && field.catalogue.activeDefense ? field.roll(maneuverDie) : landing.first.dc;
  land(field, attacker, readied, target, landing.first, duel, dc);
}
