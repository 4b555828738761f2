import fc from "fast-check";
import { expect, test } from "vitest";
import { COINS, coinsFor, inCopper, NO_COINS, pay, plus, worthOf } from "../../src/rules/coins.ts";
import { sum } from "../../src/rules/dice.ts";
import { saleOf, splitCoins, splitXp, xpFor, xpForLevel } from "../../src/rules/treasure.ts";

const purse = (gp, sp, cp) => ({ gp, sp, cp });
const count = fc.oneof(fc.nat(12), fc.nat(5000));
const anyPurse = fc.tuple(count, count, count).map((counts) => purse(...counts));
const anyShares = fc.array(fc.constantFrom(1, 0.5), { minLength: 1, maxLength: 9 });
const holds = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 500 });
const isWhole = (coins) => COINS.every((coin) => Number.isInteger(coins[coin]) && coins[coin] >= 0);

test.each([
  [purse(1, 0, 0), 1, purse(0, 9, 9)],
  [purse(5, 3, 0), 120, purse(4, 1, 0)],
  [purse(2, 0, 150), 100, purse(2, 0, 50)],
  [purse(2, 3, 4), 100, purse(1, 3, 4)],
  [purse(0, 9, 9), 100, null],
])("%o pays %i cp and is left with %o", (before, price, after) => {
  expect(pay(before, price)).toEqual(after);
});

test("paying takes exactly the price, or refuses a purse that is short", () => {
  holds(anyPurse, fc.oneof(fc.nat(1500), fc.nat(500_000)), (before, price) => {
    const after = pay(before, price);
    if (price > worthOf(before)) return after === null;
    return isWhole(after) && worthOf(after) === worthOf(before) - price && after.gp <= before.gp;
  });
});

test("change is in the fewest coins, and a price in gold is a whole number of copper", () => {
  expect([coinsFor(1234), inCopper(0.07), inCopper(1.1)]).toEqual([purse(12, 3, 4), 7, 110]);
});

test("a split deals out every coin, and each share is within a gold piece of fair", () => {
  expect(splitCoins(purse(5, 10, 0), [1, 1, 0.5])).toEqual([purse(2, 4, 0), purse(2, 4, 0), purse(1, 2, 0)]);
  expect(splitCoins(purse(1, 1, 1), [1, 1, 1])).toEqual([purse(1, 0, 0), purse(0, 1, 0), purse(0, 0, 1)]);
  holds(anyPurse, anyShares, (coins, shares) => {
    const purses = splitCoins(coins, shares);
    expect(purses.reduce(plus, NO_COINS)).toEqual(coins);
    const fair = (place) => (worthOf(coins) * shares[place]) / sum(shares);
    return purses.every((one, place) => isWhole(one) && Math.abs(worthOf(one) - fair(place)) <= 100);
  });
});

test("XP, levels and sales follow the house rulings", () => {
  expect([xpFor(199), splitXp(1001, [1, 1, 0.5])]).toEqual([1, [400, 400, 200]]);
  expect([1, 2, 3, 4].map((level) => xpForLevel(level, 2000))).toEqual([0, 2000, 4000, 8000]);
  expect([saleOf(5, 3, false), saleOf(5, 3, true)]).toEqual([7, 15]);
});
