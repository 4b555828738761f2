import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../../src/rules/dice.ts";
import { chanceOf } from "../../../src/rules/forecast/estimate.ts";
import { forecast, Forecaster } from "../../../src/rules/forecast/index.ts";
import { RULESET_IDS } from "../../../src/rules/rulesets/ruleset.ts";
import { encounter, SHIELD, suit, wielding } from "./support.js";

const BRAWL = encounter({ party: { count: 3 }, foes: { count: 4, morale: 7 } });

test("the same seed gives the same forecast, however it is batched, and another seed doesn't", () => {
  const whole = forecast(BRAWL, { seed: 7 });
  expect(whole.fights).toBe(10_000);
  expect(new Forecaster(structuredClone(BRAWL), 7).play(1).play(9_999).forecast).toEqual(whole);
  expect(forecast(BRAWL, { seed: 8 }).hpLost).not.toEqual(whole.hpLost);
});

test("a fight in which nobody can be hurt is a stalemate, found without playing it out", () => {
  const knight = { routines: [wielding({ damageDie: 4 })], protection: { armor: [suit(20, 6)] } };
  const forecaster = new Forecaster(
    encounter({ ruleset: "dodge-parry", party: knight, foes: knight }),
    1,
  ).play(100);
  expect(forecaster.forecast).toMatchObject({ stalemate: { value: 1 }, win: { value: 0 }, roundChances: [] });
  expect(forecaster.work.actions).toBe(0);
});

test("a fight that outlasts 100 rounds is a stalemate", () => {
  const forecaster = new Forecaster(encounter({ party: { hp: 9999 }, foes: { hp: 9999 } }), 1).play(1);
  expect(forecaster.forecast.stalemate.value).toBe(1);
  expect(forecaster.work.actions).toBe(200);
});

test("those who start down or unconscious take no part", () => {
  const { win, anyDown, hpLost, partyHp } = forecast(encounter());
  const party = [{}, { hp: 0 }, { conditions: ["unconscious"] }];
  expect(forecast(encounter({ party, morale: false }))).toMatchObject({ win, anyDown, hpLost, partyHp });
});

test("200 combatants are played, and what can't be is refused with the reason", () => {
  const play = (foes) => () => forecast(encounter({ foes }), { fights: 1 });
  expect(play({ count: 199 })().fights).toBe(1);
  expect(play({ count: 200 })).toThrow("at most 200 combatants, not 201");
  expect(play({ count: 1e12 })).toThrow("at most 200");
  for (const count of [0, -1, 1.5, NaN]) expect(play({ count })).toThrow("whole number");
  expect(play({ hp: 0 })).toThrow("Nobody among the foes");
  expect(play([])).toThrow("Nobody among the foes");
});

test("a margin is about a point at even odds, and never nothing", () => {
  expect(chanceOf(5000, 10_000).margin).toBeCloseTo(0.0098, 4);
  expect(chanceOf(0, 10_000).margin).toBeCloseTo(0.000384, 5);
  expect(chanceOf(10_000, 10_000).margin).toBeCloseTo(0.000384, 5);
});

test("any encounter's figures add up", () => {
  const die = fc.constantFrom(4, 6, 8);
  const group = fc.record({
    count: fc.integer({ min: 1, max: 5 }),
    hp: fc.integer({ min: 1, max: 25 }),
    defense: fc.integer({ min: 1, max: 7 }),
    morale: fc.option(fc.integer({ min: 2, max: 12 })),
    stance: fc.constantFrom("dodge", "parry", "ask"),
    shield: fc.option(fc.constant(SHIELD)),
    features: fc.subarray(["defend"]),
    conditions: fc.subarray(["raging", "drunk", "wounded"]),
    wielder: fc.constantFrom({}, { guardAbove: 2 }, { maneuverDie: 5, extraAttacks: true }),
    routines: fc
      .record({ penetration: die, damageDie: die, formula: fc.constantFrom("", "2d4+1") })
      .map((dice) => [wielding(dice)]),
  });
  const side = fc.array(group, { minLength: 1, maxLength: 2 });
  const setup = fc.record({
    ruleset: fc.constantFrom(...RULESET_IDS),
    individualInitiative: fc.boolean(),
    consequences: fc.boolean(),
    party: side,
    foes: side,
  });
  fc.assert(
    fc.property(setup, (chosen) => {
      const fight = encounter(chosen);
      const { win, loss, stalemate, rout, roundChances, hpLostChances, hpLost, groups } = forecast(fight, {
        fights: 50,
      });
      expect(win.value + loss.value + stalemate.value).toBeCloseTo(1, 9);
      expect(sum(roundChances) + stalemate.value).toBeCloseTo(1, 9);
      expect(sum(hpLostChances)).toBeCloseTo(1, 9);
      expect(rout.value).toBeLessThanOrEqual(win.value);
      expect(sum(chosen.party.map(({ count }, index) => count * groups[index].hpLost))).toBeCloseTo(
        hpLost.value,
        6,
      );
      for (const [index, { down, fled }] of groups.entries()) {
        const beaten = fight.groups[index].side === "party" ? loss : win;
        expect(down.value + fled.value).toBeGreaterThan(beaten.value - 1e-9);
        expect(down.value + fled.value).toBeLessThan(1 + 1e-9);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});
