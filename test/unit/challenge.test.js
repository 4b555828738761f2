import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { bestAssignment, everyOrder, rankAssignments } from "../../src/rules/assignment.ts";
import {
  challengeContest,
  challengeFault,
  materialsUsed,
  qualitiesOf,
  rollFits,
  timeTaken,
  verdictsOf,
} from "../../src/rules/challenge.ts";
import { readText } from "../../tools/files.ts";

function packed(slug) {
  const { dice, goals } = parse(readText(`packs/abilities/${slug}.yaml`)).system;
  return {
    dice: dice.map((die) => ({ size: 6, ...die })),
    goals: goals.map((goal) => ({
      ...goal,
      bands: goal.bands.map((band) => ({ materials: 1, time: 1, ...band })),
    })),
  };
}

const crafting = packed("crafting");
const labels = (verdicts) => verdicts.map(({ band }) => band.label);
const goal = (...starts) => ({
  name: "",
  decides: "",
  bands: starts.map((from) => ({ from, label: `${from}` })),
});

test.each(["crafting", "journey", "night-of-research"])("%s can be played", (slug) => {
  expect(challengeFault(packed(slug))).toBeNull();
});

test.each([
  [
    [1, 2],
    ["shoddy", "half as much again", "double"],
    [6, 2],
  ],
  [
    [3, 5],
    ["sound", "as planned", "as planned"],
    [4, 1],
  ],
  [
    [6, 20],
    ["fine", "a quarter left over", "half"],
    [3, 1],
  ],
])("crafting with results of %j", (results, expected, used) => {
  for (const result of results) {
    const verdicts = verdictsOf(crafting.goals, [result, result, result], [0, 1, 2]);
    expect(labels(verdicts)).toEqual(expected);
    expect(qualitiesOf(verdicts)).toEqual([expected[0]]);
    expect([materialsUsed(4, verdicts), materialsUsed(1, verdicts)]).toEqual(used);
  }
});

test("Crafting's Time doubles or halves the hours, and nothing else does", () => {
  const hours = (...results) => timeTaken(3, verdictsOf(crafting.goals, results, [0, 1, 2]));
  expect([hours(6, 6, 2), hours(1, 1, 3), hours(1, 1, 6)]).toEqual([6, 3, 1.5]);
});

test("a share that binary can't hold costs no extra unit", () => {
  expect(materialsUsed(50, [{ goal: { decides: "materials" }, band: { materials: 1.1 } }])).toBe(55);
});

test("bands may be written in any order", () => {
  expect(labels(verdictsOf([goal(6, 1, 3), goal(1)], [4, 4], [0, 1]))).toEqual(["3", "1"]);
});

test("orders that land in the same bands are one choice", () => {
  const count = (results) => rankAssignments(challengeContest(crafting.goals, results)).length;
  expect([count([3, 4, 5]), count([3, 4, 6]), count([1, 4, 6])]).toEqual([1, 3, 6]);
});

test("every outcome of five dice is listed once, and a favoured goal gets its best", () => {
  const goals = [goal(1, 3, 6), goal(1, 2, 4, 7), goal(1, 5), goal(1, 3, 6), goal(1, 4, 6, 8)];
  const results = fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 5, maxLength: 5 });
  const property = fc.property(results, fc.nat(4), (dice, favoured) => {
    const contest = challengeContest(goals, dice, favoured);
    const possible = everyOrder(5).map((order) => verdictsOf(goals, dice, order));
    const listed = rankAssignments(contest).map(({ outcome }) => labels(outcome).join());
    const distinct = new Set(possible.map((each) => labels(each).join()));
    expect([new Set(listed), listed.length]).toEqual([distinct, distinct.size]);
    const best = Math.max(...possible.map((verdicts) => verdicts[favoured].band.from));
    expect(bestAssignment(contest).outcome[favoured].band.from).toBe(best);
  });
  fc.assert(property, { seed: 7, numRuns: 30 });
});

test.each([
  ["diceCount", 1, [goal(1)]],
  ["diceCount", 6, Array(6).fill(goal(1))],
  ["goalCount", 3, [goal(1), goal(1)]],
  ["noFirstBand", 2, [goal(1), goal(2, 4)]],
  ["noFirstBand", 2, [goal(1), goal()]],
  ["sameStart", 2, [goal(1, 3, 3), goal(1)]],
])("finds the fault %s", (fault, count, goals) => {
  expect(challengeFault({ dice: Array(count).fill({ size: 6 }), goals })?.fault).toBe(fault);
});

test("a roll must fit its dice, and use each once", () => {
  expect(rollFits(crafting, [1, 6, 3], [2, 0, 1])).toBe(true);
  expect(rollFits(crafting, [1, 7, 3], [2, 0, 1])).toBe(false);
  expect(rollFits(crafting, [1, 6, 3], [1, 1, 1])).toBe(false);
  expect(rollFits(crafting, [1, 6, 3, 6], [2, 0, 1])).toBe(false);
});
