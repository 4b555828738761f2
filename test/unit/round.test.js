import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ruleOf } from "../../src/rules/condition-table.ts";
import { endOf, hasRunOut } from "../../src/rules/ends.ts";
import { grantsReached, hpAfterLevelling } from "../../src/rules/levels.ts";
import { compareInitiative, lossStage, moraleBreaks, reactionTo } from "../../src/rules/round.ts";

const SEEDED = { seed: 20241101, numRuns: 300 };
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

describe("initiative", () => {
  test("goes highest first, the party on a tie, and the unrolled last", () => {
    const order = [
      { side: "foes", initiative: 5 },
      { side: "party", initiative: 3 },
      { side: "foes", initiative: 3 },
      { side: "party", initiative: null },
      { side: "foes", initiative: null },
    ];
    expect(order.toReversed().sort(compareInitiative)).toEqual(order);
  });
});

describe("morale and reaction", () => {
  test("checks fall due at the first loss and at half", () => {
    const stages = (size) => range(0, size).map((lost) => lossStage(size, size - lost));
    expect(stages(5)).toEqual([0, 1, 1, 2, 2, 2]);
    expect(stages(4)).toEqual([0, 1, 2, 2, 2]);
    expect(stages(2)).toEqual([0, 2, 2]);
    expect(stages(0)).toEqual([0]);
  });

  test("a roll equal to the score holds", () => {
    expect([6, 7, 8].map((total) => moraleBreaks(total, 7))).toEqual([false, false, true]);
  });

  test("every reaction total has its band", () => {
    const bands = ["hostile", "unsure", "indifferent"].flatMap((band) => [band, band, band]);
    expect(range(2, 12).map(reactionTo)).toEqual(["attacks", ...bands, "friendly"]);
  });
});

describe("durations", () => {
  /** Every turn of a fight, as the defender sees it. Each round is a list of "me", "ally" and "enemy". */
  function turnsOf(rounds, individual) {
    return rounds.flatMap((order, index) =>
      order.map((who, place) => {
        const sidePlace = (one) => Number((one === "enemy") !== (order[0] === "enemy"));
        const [turn, ownPlace] = individual
          ? [place, order.indexOf("me")]
          : [sidePlace(who), sidePlace("me")];
        return { who, fight: "fight", round: index + 1, turn, ownPlace, individual, time: 0 };
      }),
    );
  }

  /** The turns after the defender's first that the condition covers, and the turn that finds it gone. */
  function play(condition, turns) {
    const start = turns.findIndex(({ who }) => who === "me");
    const ending = endOf(ruleOf(condition).until, 1, turns[start]);
    const end = turns.findIndex((now, index) => index >= start && hasRunOut(ending, now));
    expect(end).toBeGreaterThan(start);
    return { covered: turns.slice(start + 1, end), gone: turns[end] };
  }

  const sideFights = fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.array(fc.boolean(), { minLength: 3, maxLength: 3 }))
    .map(([enemies, partyFirst]) => {
      const [party, foes] = [["ally", "me", "ally"], Array(enemies).fill("enemy")];
      return {
        enemies,
        rounds: partyFirst.map((first) => (first ? [...party, ...foes] : [...foes, ...party])),
      };
    });

  test("Total Defense covers each enemy exactly once, however the sides roll", () => {
    const property = fc.property(sideFights, ({ enemies, rounds }) => {
      const { covered } = play("totalDefense", turnsOf(rounds, false));
      expect(covered.filter(({ who }) => who === "enemy")).toHaveLength(enemies);
      expect(covered.at(-1).who).toBe("enemy");
    });
    fc.assert(property, SEEDED);
  });

  test("under individual initiative it ends as the defender's next turn starts", () => {
    const order = fc.shuffledSubarray(["me", "ally", "enemy", "enemy"], { minLength: 4 });
    const property = fc.property(fc.array(order, { minLength: 3, maxLength: 3 }), (rounds) => {
      expect(play("guarding", turnsOf(rounds, true)).gone).toMatchObject({ who: "me", round: 2 });
    });
    fc.assert(property, SEEDED);
  });

  test("Dazed sees out the next round", () => {
    const property = fc.property(sideFights, ({ rounds }) => {
      expect(play("dazed", turnsOf(rounds, false)).gone).toMatchObject({ round: 3, turn: 0 });
    });
    fc.assert(property, SEEDED);
  });
});

describe("levels", () => {
  test("a grant arrives at its level, and once from two classes", () => {
    const grants = (...uuids) => uuids.map((uuid, index) => ({ level: index + 1, uuid }));
    const reached = grantsReached([
      { key: "knight", level: 2, grants: grants("defend", "trip", "cleave") },
      { key: "guard", level: 3, grants: grants("defend", "", "watch") },
    ]);
    expect([...reached].map(([uuid, { key }]) => `${key} ${uuid}`)).toEqual([
      "knight defend",
      "knight trip",
      "guard watch",
    ]);
  });

  test("wounds stay as deep, and a level neither fells nor raises", () => {
    expect(hpAfterLevelling(7, 10, 15)).toBe(12);
    expect(hpAfterLevelling(12, 15, 10)).toBe(7);
    expect(hpAfterLevelling(2, 15, 10)).toBe(1);
    expect(hpAfterLevelling(0, 10, 15)).toBe(0);
    expect(hpAfterLevelling(30, 10, 15)).toBe(15);
  });
});
