import { bestAssignment } from "./assignment.ts";
import { attackContest, damageChances, multipliersOf, RULESETS } from "./attack.ts";
import { chancesOf, sum, type Dice } from "./dice.ts";
import { PARRY_DIE } from "./parry.ts";
import type { Attack } from "./rulesets/ruleset.ts";

export interface Odds {
  hitChance: number;
  meanDamage: number;
  /** Each amount of damage, lowest first, with its chance. */
  distribution: Map<number, number>;
  /** Each DC that a target may have to resist a maneuver at, with its chance. */
  maneuverDcs: Map<number, number>;
}

type Chance = [value: number, chance: number];

/** Every way that a pool can fall, with its chance. */
export function* everyRoll([first, ...rest]: readonly Dice[]): Generator<
  [results: number[], chance: number]
> {
  if (!first) return yield [[], 1];
  const chances = chancesOf(first);
  for (const [results, chance] of everyRoll(rest)) {
    for (const [result, own] of chances) yield [[result, ...results], chance * own];
  }
}

/** The chances of the sum of two amounts that don't depend on each other. */
export function sumOfChances(first: Iterable<Chance>, second: readonly Chance[]): Chance[] {
  return [...first].flatMap(([a, p]) => second.map(([b, q]): Chance => [a + b, p * q]));
}

export function tally(chances: Iterable<Chance>, into = new Map<number, number>()): Map<number, number> {
  for (const [value, chance] of chances) into.set(value, (into.get(value) ?? 0) + chance);
  return into;
}

/** The odds against each group of defenders taken together: a hit on any of them, and the damage to all. */
export function groupOdds(attack: Attack, groups: readonly (readonly number[])[]): Odds[] {
  const multipliers = multipliersOf(attack);
  const tallies = groups.map((group) => ({ group, hitChance: 0, damage: tally([]), maneuverDcs: tally([]) }));
  for (const [results, chance] of everyRoll(RULESETS[attack.ruleset].pool(attack))) {
    const { blows } = bestAssignment(attackContest(attack, results)).outcome;
    for (const odds of tallies) {
      let damage: Chance[] = [[0, chance]];
      for (const index of odds.group) {
        const blow = blows[index];
        if (blow) damage = sumOfChances(damage, damageChances(blow, multipliers[index]));
        if (blow?.dc) tally([[blow.dc, chance / odds.group.length]], odds.maneuverDcs);
      }
      if (odds.group.some((index) => blows[index]?.hits)) odds.hitChance += chance;
      tally(damage, odds.damage);
    }
  }
  return tallies.map(({ hitChance, damage, maneuverDcs }) => ({
    hitChance,
    meanDamage: sum([...damage].map(([amount, chance]) => amount * chance)),
    distribution: new Map([...damage].sort(([a], [b]) => a - b)),
    maneuverDcs,
  }));
}

/** The exact odds against each defender, when the attacker takes the most-damage assignment. */
export function attackOdds(attack: Attack): Odds[] {
  return groupOdds(
    attack,
    attack.defenders.map((_, index) => [index]),
  );
}

/** What one defender stands to take by dodging (null) or by parrying with that bonus. */
export function defenseOdds(
  attack: Attack,
  parryBonus: number | null,
): Pick<Odds, "hitChance" | "meanDamage"> {
  const totals =
    parryBonus === null ? [null] : Array.from({ length: PARRY_DIE }, (_, face) => face + 1 + parryBonus);
  // The maneuver die changes neither figure, and would only multiply the work.
  const strike = { ...attack.strike, maneuverDie: 0 };
  const odds = totals.flatMap((parry) =>
    attackOdds({
      ...attack,
      strike,
      defenders: attack.defenders.slice(0, 1).map((defender) => ({ ...defender, parry })),
    }),
  );
  return {
    hitChance: sum(odds.map(({ hitChance }) => hitChance)) / totals.length,
    meanDamage: sum(odds.map(({ meanDamage }) => meanDamage)) / totals.length,
  };
}
