import { expect, test } from "vitest";
import {
  CREATURE_REFERENCES,
  formulaProblem,
  meanOfSum,
  parseSum,
  rollSum,
} from "../../../src/rules/formula.ts";

const problem = (formula) => formulaProblem(formula, CREATURE_REFERENCES);

test("what Foundry can roll is accepted", () => {
  const formulas = [
    "",
    "3",
    "d8",
    "2D6+1",
    "-1d4 + -2",
    "1d6 + @level",
    "@hp.max / 2",
    "2d6[fire] + 1 [luck]",
    "4d6kh3",
    "1d6x",
    "5d10cs>=@level",
    "(@level)d6",
    "1d@str",
    "1d(2 * 3)",
    "4df",
    "1.5 * 1d6",
    "{1d6, 1d8}kh",
    "max(1, floor(@level / 2))",
    "(1d6 + 2) * 2",
    "1d20 % 3",
  ];
  expect(formulas.filter(problem)).toEqual([]);
});

test.each([
  ["2d6 fire", "word", "fire"],
  ["fire", "word", "fire"],
  ["2d", "word", "2d"],
  ["1d6 + @lvl", "reference", "@lvl"],
  ["@hp", "reference", "@hp"],
  ["@level-1", "reference", "@level-1"],
  ["5d10cs>=@lvl", "reference", "@lvl"],
  ["half(4)", "function", "half"],
  ["1d6 2", "operator", "2"],
  ["1d6 +", "unfinished", "+"],
  ["(1d6", "unclosed", ")"],
  ["1d6)", "stray", ")"],
  ["1d6 + * 2", "stray", "*"],
  ["1000d6", "dice", "1000d6"],
  ["1d0", "dice", "1d0"],
])("%s is refused", (formula, cause, word) => {
  expect(problem(formula)).toEqual({ cause, word });
});

test("a formula too deep to read is refused", () => {
  expect(problem("(".repeat(50_000)).cause).toBe("long");
});

test("a sum is rolled with the caller's dice, and has a mean", () => {
  const terms = parseSum("2d6[fire] - d4 + @hp.max - -1");
  const faces = [6, 5, 2];
  expect(rollSum(terms, { "hp.max": 10 }, () => faces.shift())).toBe(20);
  expect(meanOfSum(terms, { "hp.max": 10 })).toBe(15.5);
  expect(parseSum(" ")).toEqual([]);
  expect(["4d6kh3", "2 * 1d6", "1d6 2", "1d6 +", "2d6 fire", "1d0"].filter(parseSum)).toEqual([]);
});
