import fc from "fast-check";
import { expect, test } from "vitest";
import { BLANK_CAUSE } from "../../../src/rules/causes.ts";
import { changeTo } from "../../../src/rules/change.ts";
import { entryIn, land, LEDGER_LENGTH, pruned, takeBack } from "../../../src/rules/ledger.ts";

const cause = (id, condition, parts) => ({ ...BLANK_CAUSE, id, condition, ...parts });
const start = (causes = []) => ({ hp: 20, fullHp: 20, coins: 10, causes, entries: [] });
const change = (id, parts) => changeTo("hero", id, parts);
const landAll = (account, changes) => changes.reduce(land, account);
const undo = (account, id) => takeBack(account, entryIn(account, id));
const stateOf = ({ hp, coins, causes }) => ({ hp, coins, causes: causes.map(({ id }) => id).sort() });

test("take 6, heal to full, take 6, and undo the first: 14", () => {
  const account = landAll(start(), [
    change("a", { amount: 6 }),
    change("b", { amount: -9999 }),
    change("c", { amount: 6 }),
  ]);
  expect(undo(account, "a").hp).toBe(14);
});

test("undoing one cause of a condition leaves the other", () => {
  const account = landAll(
    start(),
    ["a", "b"].map((id) => change(id, { sets: [cause(id, "prone")] })),
  );
  expect(stateOf(undo(account, "a")).causes).toEqual(["b"]);
});

test("a death that came of being down goes with the blow that dropped it, and Rage comes back", () => {
  const check = { kind: "survival", result: 20, against: 10, condition: "dead" };
  const account = landAll(start([cause("rage", "raging")]), [
    change("a", { amount: 25 }),
    change("b", { amount: 3, check, sets: [cause("death", "dead")] }),
  ]);
  expect(stateOf(account)).toEqual({ hp: 0, coins: 10, causes: ["death"] });
  expect(stateOf(undo(account, "a"))).toEqual({ hp: 17, coins: 10, causes: ["rage"] });
});

test("a change made outside the ledger is kept", () => {
  const hurt = land(start(), change("a", { amount: 6 }));
  expect(undo({ ...hurt, hp: 10 }, "a").hp).toBe(16);
});

test("a change that has left the ledger is taken back from its copy, once", () => {
  const first = land(start(), change("old", { amount: 6 }));
  const later = landAll(
    first,
    Array.from({ length: LEDGER_LENGTH }, (_, index) => change(`n${index}`, { amount: index % 2 ? -1 : 1 })),
  );
  expect(pruned(later.entries, ({ id }) => id === "old")).toHaveLength(LEDGER_LENGTH + 1);
  const account = { ...later, entries: pruned(later.entries, () => false) };
  expect(entryIn(account, "old")).toBeUndefined();
  const copy = entryIn(first, "old");
  expect(takeBack(takeBack(account, copy), copy).hp).toBe(20);
});

const CONDITIONS = ["asleep", "unconscious", "prone", "raging"];
const anyChange = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: -12, max: 15 }).map((amount) => () => ({ amount })) },
  fc.constantFrom(...CONDITIONS).map((key) => (id) => ({ sets: [cause(id, key)] })),
  fc.constantFrom(...CONDITIONS, "drained").map((key) => () => ({ ends: [key] })),
  fc
    .integer({ min: 1, max: 2 })
    .map((amount) => (id) => ({ sets: [cause(id, "drained", { what: "maxHp", amount })] })),
);

test("after any undoing in any order, a creature is as if those changes had never landed", () => {
  const plan = fc
    .array(anyChange, { minLength: 1, maxLength: 9 })
    .map((makers) => makers.map((make, index) => change(`c${index}`, make(`c${index}`))))
    .chain((changes) => fc.tuple(fc.constant(changes), fc.shuffledSubarray(changes)));
  fc.assert(
    fc.property(plan, ([changes, undone]) => {
      let account = landAll(start(), changes);
      expect(stateOf(landAll(account, changes))).toEqual(stateOf(account));
      for (const [step, { id }] of undone.entries()) {
        account = undo(account, id);
        const kept = changes.filter((each) => !undone.slice(0, step + 1).includes(each));
        expect(stateOf(account)).toEqual(stateOf(landAll(start(), kept)));
        expect(stateOf(undo(account, id))).toEqual(stateOf(account));
      }
    }),
    { seed: 13, numRuns: 600 },
  );
});
