import { expect, test } from "vitest";
import { CHECKLIST_POINTS, reviewChecklist } from "../../src/rules/checklist.ts";

const weakness = (kind) => ({ kind, text: "Fire", clue: "Scorch marks" });
const sorted = { kinds: ["cave"], text: "Written" };
const complete = {
  concept: "Written",
  powers: "Written",
  tactics: { motive: "a", role: "b", goal: "c", nerve: "d", movement: "e" },
  environment: sorted,
  weaknesses: [weakness("soft")],
  endings: "Written",
  dungeon: sorted,
  world: { life: "a", origins: ["b", "c"], lead: "d" },
  threats: sorted,
  surprises: ["a", "b", "c"],
  rewards: "Written",
};
const halfDone = {
  concept: " ",
  powers: "",
  tactics: { ...complete.tactics, nerve: "" },
  environment: { ...sorted, kinds: [] },
  weaknesses: [{ ...weakness("soft"), clue: "" }],
  endings: "",
  dungeon: { ...sorted, text: "" },
  world: { ...complete.world, origins: ["b", ""] },
  threats: { ...sorted, kinds: [] },
  surprises: ["a", "b"],
  rewards: "",
};

test("a complete entry passes", () => {
  expect(reviewChecklist(complete)).toEqual({ missing: [], onlyHardLocks: false });
});

test.each(CHECKLIST_POINTS)("a half-answered point is missing: %s", (point) => {
  expect(reviewChecklist({ ...complete, [point]: halfDone[point] }).missing).toEqual([point]);
});

test.each([
  [[], false],
  [["hard"], true],
  [["hard", "hard"], true],
  [["hard", "versatile"], false],
])("weaknesses %j are only hard locks: %s", (kinds, expected) => {
  expect(reviewChecklist({ ...complete, weaknesses: kinds.map(weakness) }).onlyHardLocks).toBe(expected);
});
