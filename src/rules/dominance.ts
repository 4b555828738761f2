import { damageOf, EXTRA_HIT_DIE } from "./attack.ts";
import type { Outcome } from "./rulesets/ruleset.ts";

/** All that could make someone want an outcome, each as a number of which more is better. */
export type Merits = readonly number[];

function outdoes(better: Merits, worse: Merits): boolean {
  const leads = better.map((merit, index) => merit - (worse[index] ?? 0));
  return leads.every((lead) => lead >= 0) && leads.some((lead) => lead > 0);
}

/** For each choice, whether another is at least as good in every way, and better in one. */
export function areOutdone(choices: readonly Merits[]): boolean[] {
  return choices.map((choice) => choices.some((other) => outdoes(other, choice)));
}

/**
 * What makes an attack's outcome good: for each blow its hits, least and most damage, and DC. If neither end of the
 * damage is lower, no amount is less likely, so the odds in between needn't be compared. `countsHits` is for an
 * attacker with a power that needs a double or triple hit.
 */
export function attackMerits({ blows, guard }: Outcome, countsHits: boolean): Merits {
  const ofBlows = blows.flatMap((blow) => [
    countsHits ? blow.hits : Math.min(1, blow.hits),
    damageOf(blow, blow.extraDice),
    damageOf(blow, blow.extraDice * EXTRA_HIT_DIE),
    blow.dc,
  ]);
  return [...ofBlows, Number(guard)];
}
