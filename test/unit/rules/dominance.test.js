import { expect, test } from "vitest";
import { damageChances } from "../../../src/rules/attack.ts";
import { areOutdone, attackMerits } from "../../../src/rules/dominance.ts";
import { kindOf, nextNames } from "../../../src/rules/namesakes.ts";
import { surprisedSide } from "../../../src/rules/round.ts";
import { MISS } from "../../../src/rules/rulesets/ruleset.ts";

const blow = (hits, base, dc = 0) => ({ ...MISS, hits, base, dc, extraDice: Math.max(0, hits - 1) });
const outdone = (choices, countsHits = false) =>
  areOutdone(choices.map((blows) => attackMerits({ blows: [blows].flat(), guard: false }, countsHits)));

test.each([
  ["a miss beside a hit", [blow(1, 1), MISS], [false, true]],
  ["2 + d4 beside a sure 6", [blow(1, 6), blow(2, 2)], [false, true]],
  ["3 + d4, which may reach 7, beside a sure 6", [blow(1, 6), blow(2, 3)], [false, false]],
  ["less damage for a better maneuver", [blow(1, 6, 2), blow(1, 2, 6), blow(1, 2, 2)], [false, false, true]],
  [
    "a hit on either of two targets",
    [
      [blow(1, 6), MISS],
      [MISS, blow(1, 2)],
    ],
    [false, false],
  ],
  ["two that are alike", [blow(1, 4), blow(1, 4)], [false, false]],
])("what is worse in every way: %s", (_name, choices, expected) => {
  expect(outdone(choices)).toEqual(expected);
});

test("a double hit is worth keeping for a power that needs one, and so is a Guard", () => {
  expect(outdone([blow(1, 6), blow(2, 2)], true)).toEqual([false, false]);
  const merits = [
    [6, false],
    [2, true],
  ].map(([base, guard]) => attackMerits({ blows: [blow(1, base)], guard }, false));
  expect(areOutdone(merits)).toEqual([false, false]);
});

test("a blow is folded only if it is never likelier to reach any amount of damage", () => {
  const blows = [1, 2, 3].flatMap((hits) => [1, 2, 3, 4, 5, 6, 8, 10, 12].map((base) => blow(hits, base)));
  const reaches = (one, amount) =>
    damageChances(one).reduce((total, [damage, chance]) => total + (damage >= amount ? chance : 0), 0);
  const pairs = blows.flatMap((a) => blows.map((b) => [a, b])).filter((pair) => outdone(pair)[1]);
  expect(pairs.length).toBeGreaterThan(200);
  for (const [better, worse] of pairs)
    for (let amount = 1; amount <= 20; amount++)
      expect(reaches(better, amount) + 1e-9).toBeGreaterThan(reaches(worse, amount));
});

test("a kind takes its lowest free numbers, in either style", () => {
  expect(["Goblin 12", "Goblin (3)", "Goblin", "B12"].map(kindOf)).toEqual([
    "Goblin",
    "Goblin",
    "Goblin",
    "B12",
  ]);
  expect(nextNames("Goblin", ["Goblin", "Goblin (2)", "Goblin 4", "Goblin Chief 1"], 2)).toEqual([
    "Goblin 1",
    "Goblin 3",
  ]);
});

test("a side is surprised on 2 in 6, unless both are", () => {
  const dice = [
    [2, 3],
    [3, 1],
    [3, 3],
    [1, 2],
  ];
  expect(dice.map(([party, foes]) => surprisedSide({ party, foes }))).toEqual(["party", "foes", "", ""]);
});
