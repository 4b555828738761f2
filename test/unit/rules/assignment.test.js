import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestAssignment, everyOrder, rankAssignments, swapSlots } from "../../../src/rules/assignment.ts";
import { attackContest, isFumble, meanDamage, RULESETS, spreadAttacks } from "../../../src/rules/attack.ts";
import { LADDER, sum } from "../../../src/rules/dice.ts";
import { attackOdds } from "../../../src/rules/odds.ts";
import { chanceToOvercome, resistDie } from "../../../src/rules/resisting.ts";
import { attack, SEEDED, vectors } from "./helpers.js";

const best = (...args) => bestAssignment(attackContest(...args)).outcome;
const totalMean = ({ blows }) => sum(blows.map((blow) => meanDamage(blow)));

function fraction(text) {
  const [top, bottom = 1] = text.split("/").map(Number);
  return top / bottom;
}

describe("the vectors", () => {
  test.each(vectors("assignments"))("$faces against Defense $defense", ({ faces, defense, ...expected }) => {
    const [blow] = best(attack("double", { maneuverDie: faces[2] ? 6 : 0 }, { defense }), faces).blows;
    const slots = blow.hits && {
      penetration: blow.result,
      damage: blow.base,
      ...(blow.dc && { maneuver: blow.dc }),
    };
    expect({ hits: blow.hits, meanDamage: meanDamage(blow), ...slots }).toEqual(expected);
  });

  test.each(vectors("odds"))(
    "$ruleset d$penetration, $damage, $maneuver, +$bonus against $defense",
    (row) => {
      const { penetration, damage, maneuver, bonus, defense } = row;
      const strike = {
        penetration,
        damageDie: damage,
        flatDamage: damage,
        maneuverDie: maneuver ?? 0,
        damageBonus: bonus,
      };
      const [odds] = attackOdds(attack(row.ruleset, strike, { defense }));
      expect(odds.hitChance).toBeCloseTo(fraction(row.hitChance), 10);
      expect(odds.meanDamage).toBeCloseTo(fraction(row.meanDamage), 10);
      const chances = Object.entries(row.distribution).map(([amount, chance]) => [
        Number(amount),
        expect.closeTo(fraction(chance), 10),
      ]);
      expect([...odds.distribution]).toEqual(chances);
    },
  );
});

describe("any roll", () => {
  const die = fc.constantFrom(...LADDER);
  const rolls = fc
    .record({
      ruleset: fc.constantFrom("simple", "double"),
      strike: fc.record({
        penetration: die,
        damageDie: die,
        damageBonus: fc.integer({ min: 0, max: 1 }),
        maneuverDie: fc.constantFrom(0, 4, 5, 6),
        guardAbove: fc.integer({ min: 0, max: 3 }),
        drunk: fc.boolean(),
      }),
      defenders: fc.array(fc.record({ defense: fc.integer({ min: 1, max: 6 }) }), {
        minLength: 1,
        maxLength: 2,
      }),
    })
    .filter(({ strike, defenders }) => strike.maneuverDie || defenders.length === 1)
    .map(({ ruleset, strike, defenders }) => attack(ruleset, strike, defenders))
    .chain((made) => {
      const faces = RULESETS[made.ruleset].pool(made).map(({ size }) => fc.integer({ min: 1, max: size }));
      return fc.tuple(fc.constant(made), fc.tuple(...faces));
    });
  const holds = (check) =>
    fc.assert(
      fc.property(rolls, ([made, results]) => check(made, results, attackContest(made, results))),
      SEEDED,
    );

  test("no assignment uses a die twice", () =>
    holds((_made, _results, contest) => {
      for (const { order } of rankAssignments(contest)) {
        expect(order.toSorted((a, b) => a - b)).toEqual([...Array(contest.slotCount).keys()]);
      }
    }));

  test("the preselected assignment is never beaten on mean damage", () =>
    holds((made, results, contest) => {
      const means = everyOrder(contest.slotCount).map((order) => totalMean(contest.outcomeOf(order)));
      expect(totalMean(best(made, results))).toBe(Math.max(...means));
    }));

  test("every outcome is listed once", () =>
    holds((_made, _results, contest) => {
      const listed = rankAssignments(contest).map(({ outcome }) => contest.score(outcome).join());
      const all = everyOrder(contest.slotCount).map((order) =>
        contest.score(contest.outcomeOf(order)).join(),
      );
      expect([listed.length, new Set(listed)]).toEqual([new Set(all).size, new Set(all)]);
    }));

  test("a situational bonus never lowers the best damage, and cancels a penalty", () =>
    holds((made, results) => {
      const given = (bonus, penalty) => totalMean(best({ ...made, situation: { bonus, penalty } }, results));
      expect(given(true, false)).toBeGreaterThanOrEqual(given(false, false));
      expect(given(true, true)).toBe(given(false, false));
    }));

  test("a miss has no damage and no maneuver", () =>
    holds((_made, _results, contest) => {
      const blows = rankAssignments(contest).flatMap(({ outcome }) => outcome.blows);
      expect(blows.filter((blow) => !blow.hits && (blow.dc || meanDamage(blow)))).toEqual([]);
    }));
});

test("swapping two slots leaves the others", () => {
  expect(swapSlots([2, 0, 1], 0, 2)).toEqual([1, 0, 2]);
});

test("the situational bonus counts once, and Defense stops at 1", () => {
  const against = (defender) =>
    best(attack("simple", {}, defender, { situation: { bonus: true, penalty: false } }), [6]).blows[0]
      .against;
  expect([against({ defense: 3, exposed: true }), against({ defense: 1 })]).toEqual([2, 1]);
});

describe("two targets", () => {
  const fighter = { maneuverDie: 6, extraAttacks: true, damageBonus: 1 };

  test("each has its own hits, and the strong bonus counts for each", () => {
    const { blows } = best(attack("double", fighter, [{ defense: 2 }, { defense: 3 }]), [4, 3, 6]);
    expect(blows.map(({ hits, base, bonus }) => [hits, base, bonus])).toEqual([
      [2, 6, 1],
      [1, 6, 1],
    ]);
  });

  test("a tie goes to the first target", () => {
    expect(
      best(attack("double", fighter, [{ defense: 4 }, { defense: 4 }]), [1, 5, 2]).blows.map(
        ({ hits }) => hits,
      ),
    ).toEqual([1, 0]);
  });

  test("a maneuver on both deals no damage", () => {
    const outcome = best(
      attack("double", fighter, [{ defense: 2 }, { defense: 2 }], { maneuverOnly: true }),
      [6, 2, 3],
    );
    expect([totalMean(outcome), ...outcome.blows.map(({ dc }) => dc)]).toEqual([0, 6, 6]);
  });

  test("under Simple the two dice are the two Penetrations, with no maneuver", () => {
    const { blows } = best(attack("simple", fighter, [{ defense: 2 }, { defense: 5 }]), [5, 2]);
    expect(blows.map((blow) => [blow.result, meanDamage(blow), blow.dc])).toEqual([
      [2, 5, 0],
      [5, 5, 0],
    ]);
  });

  test("attacks go round the targets", () => {
    expect(spreadAttacks(3, 2, false)).toEqual([[0], [1], [0]]);
    expect(spreadAttacks(1, 2, true)).toEqual([[0, 1]]);
    expect(spreadAttacks(1, 1, true)).toEqual([[0]]);
  });
});

test("Guard needs a result above Defense, hit or miss, and is the last tie-break", () => {
  const guarded = (defense, results) => best(attack("double", { guardAbove: 2 }, { defense }), results).guard;
  expect([guarded(5, [1, 3, 2]), guarded(5, [1, 2, 2]), guarded(3, [6, 3, 1])]).toEqual([true, false, false]);
});

test("a tie resists a maneuver", () => {
  const beast = { resistsWell: ["Trip"], immune: ["disarm"] };
  expect(
    ["trip", "shove", "disarm"].map((maneuver) => chanceToOvercome(6, resistDie(beast, maneuver))),
  ).toEqual([5 / 8, 5 / 6, 0]);
});

test.each([
  ["double", 0, [2, 2], true],
  ["double", 0, [1, 2], false],
  ["double", 0, [4, 4], false],
  ["double", 4, [2, 1, 2], false],
  ["double", 4, [2, 2, 4], false],
  ["simple", 0, [2, 2], true],
  ["simple", 4, [2, 2, 1], false],
  ["simple", 4, [2, 1, 2], true],
  ["dodge-parry", 0, [3, 3], true],
])(
  "a drunk under %s with maneuver die %i rolling %j: fumble is %s",
  (ruleset, maneuverDie, results, fumble) => {
    const made = attack(ruleset, { drunk: true, maneuverDie }, { defense: 3 });
    expect(isFumble(made, results, best(made, results))).toBe(fumble);
    expect(
      isFumble({ ...made, strike: { ...made.strike, drunk: false } }, results, best(made, results)),
    ).toBe(false);
  },
);
