import type { Contest } from "./assignment.ts";
import { chancesOf, sum } from "./dice.ts";
import { dodgeParry } from "./rulesets/dodge-parry.ts";
import { double } from "./rulesets/double.ts";
import type { Attack, Blow, Outcome, Ruleset, RulesetId, Situation } from "./rulesets/ruleset.ts";
import { simple } from "./rulesets/simple.ts";
import { weaknessMultiplier } from "./weakness.ts";

export const RULESETS: Record<RulesetId, Ruleset> = { simple, double, "dodge-parry": dodgeParry };

export const EXTRA_HIT_DIE = 4;
export const NO_SITUATION: Situation = { bonus: false, penalty: false };

/** A blow's damage once its extra dice have come to `extra`. */
export function damageOf(blow: Blow, extra: number, multiplier = 1): number {
  if (!blow.hits) return 0;
  return Math.floor(
    Math.max(0, blow.base + blow.bonus + blow.extraFlat + extra - blow.reduction) * multiplier,
  );
}

const extraChances: [total: number, chance: number][][] = [];

function chancesOfExtra({ extraDice }: Blow): [total: number, chance: number][] {
  return (extraChances[extraDice] ??= [...chancesOf({ count: extraDice, size: EXTRA_HIT_DIE })]);
}

/** Each amount that a blow may deal, with its chance. An amount may appear more than once. */
export function damageChances(blow: Blow, multiplier = 1): [damage: number, chance: number][] {
  return chancesOfExtra(blow).map(([extra, chance]) => [damageOf(blow, extra, multiplier), chance]);
}

export function meanDamage(blow: Blow, multiplier = 1): number {
  let mean = 0;
  for (const entry of chancesOfExtra(blow)) mean += damageOf(blow, entry[0], multiplier) * entry[1];
  return mean;
}

/** Each defender's weakness multiplier against this attack's damage type and tags. */
export function multipliersOf({ defenders, strike }: Attack): number[] {
  return defenders.map(({ weaknesses }) => weaknessMultiplier(weaknesses, strike.harms).value);
}

/** The rolled dice as a choice, scored so that the most-damage assignment comes first. */
export function attackContest(attack: Attack, results: readonly number[]): Contest<Outcome> {
  const ruleset = RULESETS[attack.ruleset];
  const multipliers = multipliersOf(attack);
  return {
    slotCount: ruleset.slots(attack).length,
    outcomeOf: (order) => ruleset.resolve(attack, results, order),
    score({ blows, guard }) {
      const means = blows.map((blow, index) => meanDamage(blow, multipliers[index]));
      return [
        sum(means),
        // Behind a hard lock all is 0, until the GM rules that a circumstance opens it.
        // A touch has only its hits to go by.
        sum(blows.map((blow) => (attack.strike.harmless ? blow.hits : meanDamage(blow)))),
        -sum(blows.map(({ hits }) => Math.max(0, hits - 1))),
        sum(blows.map(({ dc }) => dc)),
        ...means,
        ...blows.map(({ hits }) => hits),
        Number(guard),
      ];
    },
  };
}

/** A drunk attacker misses everyone, and the weapon's own two dice show the same. */
export function isFumble(attack: Attack, results: readonly number[], { blows }: Outcome): boolean {
  if (!attack.strike.drunk || blows.some(({ hits }) => hits > 0)) return false;
  const damageDie = RULESETS[attack.ruleset].pool(attack).findIndex(({ role }) => role === "damage");
  return results[0] === results[damageDie];
}

/** Which targets each attack of a "3 × d6" goes to: one after another, or two at once with Extra Attacks. */
export function spreadAttacks(attacks: number, targets: number, extraAttacks: boolean): number[][] {
  const atOnce = extraAttacks && targets > 1 ? 2 : 1;
  return Array.from({ length: attacks }, (_, attack) =>
    Array.from({ length: atOnce }, (_unused, place) => (attack * atOnce + place) % targets),
  );
}
