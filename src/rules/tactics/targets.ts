import { ruleOf } from "../condition-table.ts";
import { hasWhatItTakes } from "../fight/due.ts";
import type { HeldPower } from "../fight/held-power.ts";
import type { Combatant } from "./combatant.ts";
import type { ReadyWeapon } from "./stat-line.ts";
import { duelOf, harmOfUse, routinesAgainst } from "./matchups.ts";
import type { Means, Outlook } from "./outlook.ts";

// Whom an attack or a power is aimed at.

export function reaches(who: Combatant, other: Combatant, means: Means, outlook: Outlook): boolean {
  return outlook.reaches === null || who === other || outlook.reaches(who, other, means);
}

/** With no charmer on record, it is an enemy. */
function isCharmedByEnemy(who: Combatant, { allies }: Outlook): boolean {
  return who.causes.some(
    ({ condition, by }) => ruleOf(condition).sparesCause && !allies.some(({ id }) => id === by),
  );
}

/** One who is charmed by an enemy attacks none of them. */
export function sparesEnemies(who: Combatant, outlook: Outlook): boolean {
  return who.statLine.isCharmed && isCharmedByEnemy(who, outlook);
}

export function canStrike(who: Combatant, readied: ReadyWeapon, enemy: Combatant, outlook: Outlook): boolean {
  return (
    duelOf(who.catalogue, who.statLine, readied, enemy.statLine).canHarm &&
    reaches(who, enemy, readied, outlook)
  );
}

export function canAfflict(who: Combatant, held: HeldPower, enemy: Combatant, outlook: Outlook): boolean {
  return (
    harmOfUse(who.statLine, held, enemy.statLine) > 0 &&
    hasWhatItTakes(held.power.when, enemy) &&
    reaches(who, enemy, held, outlook)
  );
}

export function canStrikeWithAny(
  who: Combatant,
  weapons: readonly ReadyWeapon[],
  enemy: Combatant,
  outlook: Outlook,
): boolean {
  return weapons.some((readied) => canStrike(who, readied, enemy, outlook));
}

/** Whether it can reach the enemy and harm it. With no `means`, any of its weapons will do. */
function isOpen(who: Combatant, means: Means | null, enemy: Combatant, outlook: Outlook): boolean {
  if (means)
    return "power" in means ? canAfflict(who, means, enemy, outlook) : canStrike(who, means, enemy, outlook);
  const rankedRoutines = routinesAgainst(who.catalogue, who.statLine, enemy.statLine);
  return outlook.reaches === null
    ? rankedRoutines.length > 0
    : canStrikeWithAny(who, rankedRoutines.flat(), enemy, outlook);
}

function anyOf(list: readonly Combatant[], outlook: Outlook): Combatant | undefined {
  return list[list.length > 1 ? outlook.roll(list.length) - 1 : 0];
}

/** Those that it may go for: the helpless only when there is nobody else, and never those at 0 HP. */
export function openEnemies(who: Combatant, means: Means | null, outlook: Outlook): Combatant[] {
  const threats: Combatant[] = [];
  const helpless: Combatant[] = [];
  for (const enemy of outlook.enemies) {
    if (enemy.hp === 0 || enemy.out || (enemy.helpless && threats.length > 0)) continue;
    if (isOpen(who, means, enemy, outlook)) (enemy.helpless ? helpless : threats).push(enemy);
  }
  return threats.length > 0 ? threats : helpless;
}

function pickAmongAll(who: Combatant, means: Means | null, outlook: Outlook): Combatant | null {
  const open = openEnemies(who, means, outlook);
  return outlook.victim && open.includes(outlook.victim) ? outlook.victim : (anyOf(open, outlook) ?? null);
}

/** The side's victim if it gangs up, and otherwise anyone, with equal chances. */
export function pickTarget(who: Combatant, means: Means | null, outlook: Outlook): Combatant | null {
  const { victim } = outlook;
  const isKept = victim !== null && victim.canAct;
  // The first guess is nearly always good, which saves looking at every enemy.
  const guess = isKept ? victim : anyOf(outlook.enemies, outlook);
  const target =
    guess?.canAct && isOpen(who, means, guess, outlook) ? guess : pickAmongAll(who, means, outlook);
  if (outlook.gangsUp && !isKept) outlook.victim = target;
  return target;
}

/** The target of one attack: the one that it was meant for while that one is still a threat, or another, or none. */
export function aim(
  who: Combatant,
  readied: ReadyWeapon,
  meant: Combatant | null,
  outlook: Outlook,
): Combatant | null {
  return meant?.canAct && canStrike(who, readied, meant, outlook) ? meant : pickTarget(who, readied, outlook);
}
