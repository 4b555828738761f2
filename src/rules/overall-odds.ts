import { EXTRA_HIT_DIE, RULESETS } from "./attack.ts";
import { defaultMonsterArmor, plainDefender, type Defender } from "./defense.ts";
import { sum } from "./dice.ts";
import { attackOdds, groupOdds, sumOfChances, tally, type Odds } from "./odds.ts";
import { chanceToOvercome } from "./resisting.ts";
import type { Attack } from "./rulesets/ruleset.ts";

/** With more ways for the dice to fall than this, rounding errors are as large as the step between fractions. */
const MOST_WAYS = 2 ** 36;

const NOTHING: Odds = {
  hitChance: 0,
  meanDamage: 0,
  distribution: new Map([[0, 1]]),
  maneuverDcs: new Map(),
};

/** A medium creature of whom only the Defense is known. */
export function usualDefender(defense: number, dodge: number): Defender {
  const { coverage, dr } = defaultMonsterArmor(defense, "medium");
  return plainDefender({ defense, dodge, bands: [{ name: "", edge: coverage, dr }] });
}

/** With nothing to assign, each target has dice of its own, and needn't be counted against the other's. */
function rollsApart(attack: Attack): boolean {
  return attack.defenders.length > 1 && RULESETS[attack.ruleset].slots(attack).length === 0;
}

/** The same as `attackOdds`, and quicker against two targets. */
export function oddsByTarget(attack: Attack): Odds[] {
  if (!rollsApart(attack)) return attackOdds(attack);
  const strike = { ...attack.strike, maneuverDie: 0 };
  return attack.defenders.flatMap((defender) => attackOdds({ ...attack, strike, defenders: [defender] }));
}

function together(first: Odds, second: Odds): Odds {
  const damage = tally(sumOfChances(first.distribution, [...second.distribution]));
  return {
    ...NOTHING,
    hitChance: 1 - (1 - first.hitChance) * (1 - second.hitChance),
    meanDamage: first.meanDamage + second.meanDamage,
    distribution: new Map([...damage].sort(([a], [b]) => a - b)),
  };
}

/** Each figure is a count out of all the ways that the dice can fall, so that 1 isn't left as 0.9999999999999999. */
function withoutRoundingErrors(odds: Odds, attack: Attack): Odds {
  const extraWays = EXTRA_HIT_DIE ** (2 * attack.defenders.length);
  const pool = RULESETS[attack.ruleset].pool(attack);
  const ways = pool.reduce((product, { size, count }) => product * size ** count, extraWays);
  if (ways > MOST_WAYS) return odds;
  const exact = (value: number): number => Math.round(value * ways) / ways;
  return {
    ...odds,
    hitChance: exact(odds.hitChance),
    meanDamage: exact(odds.meanDamage),
    distribution: new Map([...odds.distribution].map(([damage, chance]) => [damage, exact(chance)])),
  };
}

/** One roll's chance to hit anyone, and its damage to everyone. */
export function overallOdds(attack: Attack): Odds {
  const odds = rollsApart(attack)
    ? oddsByTarget(attack).reduce(together, NOTHING)
    : groupOdds(attack, [[...attack.defenders.keys()]])[0];
  return withoutRoundingErrors(odds ?? NOTHING, attack);
}

/** The chance that a maneuver works on a target with this resist die, the chance to hit included. */
export function maneuverChance({ maneuverDcs }: Odds, resistDie: number): number {
  return sum([...maneuverDcs].map(([dc, chance]) => chance * chanceToOvercome(dc, resistDie)));
}

/** The odds when a maneuver is named, which against two targets gives up the damage. Null when none can be. */
export function maneuverOdds(attack: Attack): Odds | null {
  const named = { ...attack, maneuverOnly: true };
  const hasSlot = RULESETS[attack.ruleset].slots(named).some(({ role }) => role === "maneuver");
  const possible = attack.strike.maneuverDie > 0 && (hasSlot || attack.defenders.length === 1);
  return possible ? overallOdds(named) : null;
}

/** Why an attack is no use at all; null when it can do damage. */
export function futilityOf({ hitChance, meanDamage }: Odds): "cannotHit" | "cannotHurt" | null {
  if (hitChance === 0) return "cannotHit";
  return meanDamage === 0 ? "cannotHurt" : null;
}
