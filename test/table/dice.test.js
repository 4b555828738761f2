import { afterEach, describe, expect, test, vi } from "vitest";
import { diceConfig, diceControls, Roll } from "../../table/client/dice/index.ts";

afterEach(() => diceControls.clear());

describe("formulas", () => {
  test.each([
    ["2 + 3 * 4 - 6 / 2", [], "2 + 3 * 4 - 6 / 2", 11],
    ["(2+3)*-2", [], "(2 + 3) * -2", -10],
    ["d6+-2", [5], "1d6 - 2", 3],
    ["-1d4 + 10 % 4", [3], "(1d4 * -1) + 10 % 4", -1],
    ["2d20kh", [7, 15], "2d20kh", 15],
    ["2d20kl + @bonus.melee + @absent", [7, 15], "2d20kl + 2 + 0", 9],
    ["4d6dl1", [3, 1, 6, 4], "4d6dl1", 13],
    ["2d6min3", [1, 5], "2d6min3", 8],
    ["max(1, floor(1d5 / 2))", [5], "max(1, floor(1d5 / 2))", 2],
    ["{1d6, 1d8 + 1}kh", [6, 6], "{1d6,1d8 + 1}kh", 7],
    ["(@bonus.melee)d(2 * 3)[fire] + 1 [cold]", [2, 6], "(2)d(2 * 3)[fire] + 1[cold]", 9],
    ["(1d4)d6", [2, 3, 4], "(1d4)d6", 7],
  ])("%s", async (formula, results, tidied, total) => {
    diceControls.queue(results);
    const roll = new Roll(formula, { bonus: { melee: 2 } });
    expect(roll.formula).toBe(tidied);
    expect((await roll.evaluate()).total).toBe(total);
    expect(roll.dice.flatMap((die) => die.results.map(({ result }) => result))).toEqual(results);

    const copy = Roll.fromJSON(JSON.stringify(roll));
    expect(JSON.stringify(copy)).toBe(JSON.stringify(roll));
    expect(copy.result).toBe(roll.result);
    expect(Roll.validate(formula)).toBe(true);
  });

  test.each(["", "1d", "1d6 +", "(1", "1 2", "fire", "1d6 + poison", "alert(1)", "{1,}"])(
    "%j is invalid",
    (formula) => {
      expect(Roll.validate(formula)).toBe(false);
    },
  );

  test("unmatched data is kept unless a stand-in is given", () => {
    expect(Roll.replaceFormulaData("@a + @b", { a: 0 })).toBe("0 + @b");
  });
});

describe("evaluation", () => {
  test("happens once, and not before it is awaited", async () => {
    const roll = new Roll("1d6");
    const pending = roll.evaluate();
    expect(roll.total).toBeUndefined();
    await pending;
    await expect(roll.evaluate()).rejects.toThrow("already been evaluated");
  });

  test("is synchronous only without chance", () => {
    expect(() => new Roll("1d6").evaluateSync()).toThrow("synchronously");
    expect(new Roll("2d6 + 1").evaluateSync({ maximize: true }).total).toBe(13);
    expect(new Roll("2d6 + 1").evaluateSync({ minimize: true }).total).toBe(3);
    expect(new Roll("2d6 + 1").evaluateSync({ strict: false }).total).toBe(1);
  });

  test("refuses 1000 dice, and modifiers that aren't modelled", async () => {
    expect((await new Roll("999d1").evaluate()).total).toBe(999);
    await expect(new Roll("1000d6").evaluate()).rejects.toThrow("999");
    await expect(new Roll("1d6x").evaluate()).rejects.toThrow("doesn't model");
  });

  test("repeats from a seed, and shows every face", async () => {
    const faces = async () => {
      diceControls.seed(7);
      return (await new Roll("100d5").evaluate()).dice[0].values;
    };
    expect(await faces()).toEqual(await faces());
    expect(new Set(await faces())).toEqual(new Set([1, 2, 3, 4, 5]));
  });

  test("treats a queued result that doesn't fit as a fault", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    diceControls.queue(7);
    await expect(new Roll("1d6").evaluate()).rejects.toThrow("doesn't fit the d6");
    expect(logged).toHaveBeenCalledOnce();
    logged.mockRestore();
  });
});

test("a subclass is rebuilt by its registered name, with its options alone", async () => {
  class LuckRoll extends Roll {}
  const roll = await new LuckRoll("1d6", { level: 3 }, { lucky: true }).evaluate();
  roll.note = "lost";
  const json = JSON.stringify(roll);
  expect(() => Roll.fromJSON(json)).toThrow("LuckRoll");

  diceConfig.rolls.push(LuckRoll);
  const copy = Roll.fromJSON(json);
  expect(copy).toBeInstanceOf(LuckRoll);
  expect([copy.options, copy.data, "note" in copy, copy.total]).toEqual([
    { lucky: true },
    {},
    false,
    roll.total,
  ]);
});
