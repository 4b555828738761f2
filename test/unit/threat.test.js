import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { howMany, rangesOf } from "../../src/rules/forecast/how-many.ts";
import { filesUnder, readText } from "../../tools/files.ts";
import { Proving, tableAt } from "../../tools/threat.ts";

describe("how many make a fight", () => {
  const played = (even, deadly) => (count) => ({
    anyDown: { value: count < even ? 0.19 : 0.2 },
    win: { value: count < deadly ? 0.76 : 0.75 },
  });

  test("is found wherever the thresholds lie, with no count past the most", async () => {
    const within = (count) => (count > 13 ? Infinity : count);
    for (let even = 1; even <= 15; even++) {
      for (let deadly = even; deadly <= 15; deadly++)
        expect(await howMany(played(even, deadly), 13)).toEqual({
          even: within(even),
          deadly: within(deadly),
        });
    }
  });

  test.each([
    [
      4,
      6,
      [
        [1, 3],
        [4, 5],
        [6, Infinity],
      ],
    ],
    [1, 1, [null, null, [1, Infinity]]],
    [Infinity, Infinity, [[1, Infinity], null, null]],
  ])("even from %d and deadly from %d", (even, deadly, ranges) => {
    expect(Object.values(rangesOf({ even, deadly }))).toEqual(ranges);
  });
});

// The delve's own table is company, and no threat.
const TABLES = filesUnder("packs/encounters").filter((file) => !file.endsWith("onions.yaml"));

test.each(TABLES)("%s threatens the level that it names, and seldom overwhelms it", async (file) => {
  const table = tableAt(file);
  const { easy, even, deadly } = await new Proving(table.level, 100).sharesOf(table);
  expect(easy).toBeLessThan(0.6);
  expect(even).toBeGreaterThan(0.25);
  expect(deadly).toBeLessThan(0.25);
});

test("a monster of level 9 beats characters of level 2 as often as not, and one of level 12 nearly always", () => {
  const party = new Proving(2, 200);
  const bosses = filesUnder("packs/monsters")
    .map((file) => ({ address: file.slice("packs/".length, -".yaml".length), text: readText(file) }))
    .filter(({ text }) => /^ {2}level: (9|1\d)$/m.test(text));
  const isSoft = ({ address, text }) =>
    party.fight(address).win.value > (parse(text).system.level < 12 ? 0.5 : 0.1);
  expect(bosses.length).toBeGreaterThan(10);
  expect(bosses.filter(isSoft).map(({ address }) => address)).toEqual([]);
});

test("six orcs are as the choice of ruleset says", () => {
  const wins = (ruleset) => new Proving(2, 1000, { ruleset }).fight("monsters/orc", 6).win.value;
  expect(["simple", "double", "dodge-parry"].map(wins)).toEqual([
    expect.closeTo(0.5, 0.8),
    expect.closeTo(0.5, 0.8),
    expect.closeTo(0.95, 1.3),
  ]);
});
