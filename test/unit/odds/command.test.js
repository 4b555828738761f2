import { expect, test } from "vitest";
import vectors from "../../vectors/odds.json" with { type: "json" };
import { odds, oddsJson } from "./support.js";

function fraction(text) {
  const [top, bottom = 1] = text.split("/");
  return Number(top) / Number(bottom);
}

test.each(vectors.cases)(
  "$ruleset d$penetration, $damage + $bonus, maneuver $maneuver, against $defense, to the last digit",
  async ({ ruleset, penetration, damage, maneuver, bonus, defense, ...expected }) => {
    const dice = `--penetration d${penetration} --damage ${ruleset === "simple" ? "" : "d"}${damage}`;
    const third = maneuver ? `--maneuver d${maneuver}` : "";
    expect(
      await oddsJson(`--ruleset ${ruleset} ${dice} ${third} --bonus ${bonus} --defense ${defense}`),
    ).toEqual({
      hitChance: fraction(expected.hitChance),
      meanDamage: fraction(expected.meanDamage),
      distribution: Object.fromEntries(
        Object.entries(expected.distribution).map(([amount, chance]) => [amount, fraction(chance)]),
      ),
    });
  },
);

const D20 = "--ruleset dodge-parry";

test("a hit on armor counts as a hit, and other DR adds to the armor's", async () => {
  // 8 to 20 hit, and none clears the shirt's CF 15. d8 + 1 − 5 is 0 on half the faces, then 1 to 4.
  expect(
    await oddsJson(`${D20} --attack 4 --damage d8 --bonus 1 --dodge 12 --armor "Chain Shirt" --dr 1`),
  ).toEqual({
    hitChance: 13 / 20,
    meanDamage: 130 / 160,
    distribution: { 0: 108 / 160, 1: 13 / 160, 2: 13 / 160, 3: 13 / 160, 4: 13 / 160 },
  });
});

test("pieces of armor lie side by side, named in any case", async () => {
  // 10 meets the helm's DR 6, and 11 to 20 the leather's DR 2.
  const { meanDamage } = await oddsJson(`${D20} --damage d4 --armor leather --armor HELM`);
  expect(meanDamage).toBe(30 / 80);
});

test("modifiers may be negative, and a hit deals at least 1 before DR", async () => {
  const { distribution } = await oddsJson(`${D20} --attack -1 --damage 2d4-1 --bonus -9 --dr -2`);
  expect(distribution).toEqual({ 0: 0.5, 3: 0.5 });
});

test("says plainly when an attack is no use", async () => {
  expect(await odds(`${D20} --damage d6 --armor "Full Plate"`)).toMatch(
    /55\.0% +0\.00 +can't do any damage at all$/,
  );
  expect(await odds("--ruleset simple --penetration d4")).toMatch(/5 +0\.0% +0\.00 +can't hit at all$/);
});

test("two targets take a die each", async () => {
  // The d6 reaches Defense 4 half the time, and the d4 a quarter of the time.
  expect(await oddsJson("--ruleset simple --maneuver d4 --defense 4 --targets 2")).toEqual({
    hitChance: 5 / 8,
    meanDamage: 3,
    distribution: { 0: 3 / 8, 4: 4 / 8, 8: 1 / 8 },
  });
});

test.each([
  ["--ruleset d20", /--ruleset.*simple, double, dodge-parry/],
  ["--penetration d5", '--penetration takes d4, d6, d8, d10, d12 or d20, not "d5".'],
  ["--damage 4", /--damage takes d4, /],
  ["--ruleset simple --damage d6", /--damage takes a whole number from 0 to 999 under simple/],
  ["--maneuver d7", /--maneuver takes d4, d5, d6/],
  ["--bonus 1.5", /--bonus takes a whole number from -99 to 99/],
  ['--bonus ""', /--bonus takes/],
  ["--defense 0", /--defense takes a whole number from 1 to 99/],
  ["--defense 1e1", /--defense takes/],
  ["--targets 3", /--targets takes a whole number from 1 to 2/],
  ["--targets 2", /--targets 2 .* --maneuver/],
  ["--json", /--json is for one Defense\. Add --defense/],
  ["--armor Leather", "--armor is for --ruleset dodge-parry, not double."],
  [`${D20} --defense 3`, "--defense is for --ruleset simple or double, not dodge-parry."],
  [`${D20} --armor Buckler`, /--armor takes .*Chain Shirt.*, not "Buckler"/],
  [`${D20} --damage 99d6`, /--damage takes up to 20 dice/],
  [`${D20} --attack four`, /--attack takes/],
  [`${D20} --dodge 100`, /--dodge takes/],
  [`${D20} --dr x`, /--dr takes/],
])("refuses %s", async (line, message) => {
  await expect(odds(line)).rejects.toThrow(message);
});
