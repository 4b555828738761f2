import fc from "fast-check";
import { expect, test } from "vitest";
import { BLANK_CAUSE } from "../../src/rules/causes.ts";
import { sum } from "../../src/rules/dice.ts";
import { DAY, loyaltyTo, mostHirelings, wagesDue } from "../../src/rules/hirelings.ts";
import {
  ailmentsOf,
  CHARGE_KINDS,
  passesInAWeek,
  paymentsOf,
  settleCharges,
  WEEK,
} from "../../src/rules/town.ts";

test.each([
  [3, 3, 1],
  [9, 6, 3],
  [10, 7, 4],
  [18, 11, 8],
])("Charisma %i gives loyalty %i and room for %i", (charisma, loyalty, most) => {
  expect([loyaltyTo(charisma), mostHirelings(charisma)]).toEqual([loyalty, most]);
});

test.each([
  [0, 0, 100],
  [100, 0, 100],
  [101, 30, 100 + DAY],
  [100 + 7 * DAY, 210, 100 + 7 * DAY],
])("3 sp a day, paid until 100, comes at time %i to %i cp", (time, price, until) => {
  expect(wagesDue({ wage: 3, paidUntil: 100 }, time)).toEqual({ price, until });
});

const charge = (kind, payer, price) => ({ kind, whom: payer, payer, price });
const paid = (charges, purses, shared) =>
  settleCharges(charges, new Map(Object.entries(purses)), shared).map(({ kind, paidBy }) => [
    kind,
    paidBy && paidBy.map(({ payer, amount }) => `${payer} ${amount}`).join(", "),
  ]);

test("upkeep comes before wages and wages before a cure, each in full or not at all", () => {
  const charges = [charge("cure", "a", 3), charge("wages", "a", 6), charge("upkeep", "a", 10)];
  expect(paid(charges, { a: 15, b: 99 }, false)).toEqual([
    ["upkeep", "a 10"],
    ["wages", null],
    ["cure", "a 3"],
  ]);
});

test("friends pay their own first, and then the richest makes up the rest", () => {
  const charges = [charge("upkeep", "a", 10), charge("upkeep", "b", 10), charge("upkeep", "c", 10)];
  expect(paid(charges, { a: 4, b: 12, c: 15 }, true)[0]).toEqual(["upkeep", "a 4, c 5, b 1"]);
  expect(paid(charges, { a: 4, b: 10, c: 15 }, true)[0]).toEqual(["upkeep", null]);
});

test("no purse is overdrawn, and what leaves the purses is what was bought", () => {
  const [who, money] = [fc.constantFrom("a", "b", "c", "dead"), fc.nat(300)];
  const charges = fc.array(fc.record({ kind: fc.constantFrom(...CHARGE_KINDS), payer: who, price: money }));
  const check = (all, purses, shared) => {
    const settled = settleCharges(all, new Map(Object.entries(purses)), shared);
    const payments = paymentsOf(settled);
    for (const [payer, amount] of payments) expect(amount).toBeLessThanOrEqual(purses[payer] ?? 0);
    expect(sum([...payments.values()])).toBe(sum(settled.map(({ paidBy, price }) => (paidBy ? price : 0))));
  };
  fc.assert(fc.property(charges, fc.record({ a: money, b: money, c: money }), fc.boolean(), check), {
    seed: 1,
  });
});

const cause = (condition, until, parts = {}) => ({
  ...BLANK_CAUSE,
  id: condition,
  condition,
  ...parts,
  end: { ...BLANK_CAUSE.end, until, time: parts.time ?? 0 },
});

test.each([
  [cause("poisoned", "rest"), true, true],
  [cause("prone", "cured"), true, true],
  [cause("fled", "cured"), true, true],
  [cause("raging", "cured"), true, true],
  [cause("blind", "minutes", { time: WEEK }), true, true],
  [cause("blind", "minutes", { time: WEEK + 1 }), false, false],
  [cause("drained", "cured", { what: "str" }), true, false],
  [cause("drained", "rest", { what: "maxHp" }), true, false],
  [cause("drained", "cured", { what: "maxHp" }), false, false],
  [cause("diseased", "cured"), false, false],
  [cause("petrified", "cured"), false, false],
])("what a week ends, in a bed and without: %#", (given, lodged, rough) => {
  expect([passesInAWeek(given, 0, true), passesInAWeek(given, 0, false)]).toEqual([lodged, rough]);
});

test("one power's causes are one ailment, and a blessing or a fall is none", () => {
  const causes = [
    cause("diseased", "cured", { name: "Rot" }),
    cause("drained", "cured", { name: "Rot", what: "maxHp" }),
    cause("petrified", "cured"),
    cause("", "cured", { name: "Blessing", amount: 1 }),
    cause("down", "cured", { id: "fallen" }),
    cause("poisoned", "rest"),
  ];
  expect([...ailmentsOf(causes, 0)].map(([thing, { length }]) => [thing, length])).toEqual([
    ["Rot", 2],
    ["petrified", 1],
  ]);
});
