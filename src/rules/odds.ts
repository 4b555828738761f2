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
}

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

/** The exact odds against each defender, when the attacker takes the most-damage assignment. */
export function attackOdds(attack: Attack): Odds[] {
  const multipliers = multipliersOf(attack);
  const tallies = attack.defenders.map(() => ({ hitChance: 0, damage: new Map<number, number>() }));
  for (const [results, chance] of everyRoll(RULESETS[attack.ruleset].pool(attack))) {
    const { blows } = bestAssignment(attackContest(attack, results)).outcome;
    for (const [index, tally] of tallies.entries()) {
      const blow = blows[index];
      if (!blow) continue;
      if (blow.hits) tally.hitChance += chance;
      for (const [damage, share] of damageChances(blow, multipliers[index])) {
        tally.damage.set(damage, (tally.damage.get(damage) ?? 0) + chance * share);
      }
    }
  }
  return tallies.map(({ hitChance, damage }) => ({
    hitChance,
    meanDamage: sum([...damage].map(([amount, chance]) => amount * chance)),
    distribution: new Map([...damage].sort(([a], [b]) => a - b)),
  }));
}

/** What one defender stands to take by dodging (null) or by parrying with that bonus. */
export function defenseOdds(attack: Attack, parryBonus: number | null): Omit<Odds, "distribution"> {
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
