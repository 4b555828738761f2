import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_SITUATION } from "../../../src/rules/attack.ts";
import { sum } from "../../../src/rules/dice.ts";
import { attackOdds, groupOdds } from "../../../src/rules/odds.ts";
import {
  maneuverChance,
  maneuverOdds,
  oddsByTarget,
  overallOdds,
  usualDefender,
} from "../../../src/rules/overall-odds.ts";
import { RULESET_IDS } from "../../../src/rules/rulesets/ruleset.ts";
import { plainStrike } from "../../../src/rules/strike.ts";

function attack(ruleset, numbers, ...defenses) {
  const defenders = defenses.map((defense) => usualDefender(defense, 11));
  return { ruleset, strike: plainStrike(numbers), defenders, situation: NO_SITUATION };
}

test("a maneuver needs the hit, and a resist roll under the DC", () => {
  // Half the d20 hits. DC 1 to 4 beats 0 to 3 faces of the resist die.
  const odds = maneuverOdds(attack("dodge-parry", { maneuverDie: 4 }, 1));
  expect(maneuverChance(odds, 6)).toBeCloseTo(0.5 * (1.5 / 6), 12);
  expect(maneuverChance(odds, 8)).toBeCloseTo(0.5 * (1.5 / 8), 12);
  expect(maneuverChance(odds, 0)).toBe(0);
});

test("the DC is the die that the most-damage assignment leaves over", () => {
  // Of two d4s only a 4 hits, and the other die is the DC: 1, 2 and 3 twice each, and 4 once.
  const odds = maneuverOdds(attack("simple", { penetration: 4, maneuverDie: 4 }, 4));
  expect(maneuverChance(odds, 6)).toBeCloseTo(9 / 6 / 16, 12);
});

test("only Double Dice has a maneuver against two, and it deals no damage", () => {
  const against = (ruleset) => maneuverOdds(attack(ruleset, { maneuverDie: 5 }, 1, 1));
  expect([against("simple"), against("dodge-parry"), maneuverOdds(attack("double", {}, 1))]).toEqual([
    null,
    null,
    null,
  ]);
  expect(against("double").meanDamage).toBe(0);
  // Anything hits Defense 1, so the highest of d6, d6 and d5 is the DC.
  const highest = sum([1, 2, 3, 4, 5].map((face) => 1 - (face / 6) ** 2 * (face / 5)));
  expect(maneuverChance(against("double"), 6)).toBeCloseTo(highest / 6, 12);
});

test("the odds against two targets agree with counting every roll, and add up", () => {
  const [die, defense] = [fc.constantFrom(4, 6, 8), fc.integer({ min: 1, max: 5 })];
  const property = fc.property(
    fc.constantFrom(...RULESET_IDS),
    die,
    defense,
    defense,
    (ruleset, size, first, second) => {
      const numbers = { penetration: size, maneuverDie: 5, woundDice: { count: 1, size: 4 } };
      const both = attack(ruleset, numbers, first, second);
      const [counted] = groupOdds(both, [[0, 1]]);
      const overall = overallOdds(both);
      expect(overall.hitChance).toBeCloseTo(counted.hitChance, 10);
      expect([...overall.distribution]).toEqual(
        [...counted.distribution].map(([damage, chance]) => [damage, expect.closeTo(chance, 10)]),
      );
      expect(sum([...overall.distribution.values()])).toBeCloseTo(1, 10);
      const means = attackOdds(both).map(({ meanDamage }) => meanDamage);
      expect(sum(means)).toBeCloseTo(overall.meanDamage, 10);
      expect(oddsByTarget(both).map(({ meanDamage }) => meanDamage)).toEqual(
        means.map((mean) => expect.closeTo(mean, 10)),
      );
    },
  );
  fc.assert(property, { seed: 6, numRuns: 10 });
});
