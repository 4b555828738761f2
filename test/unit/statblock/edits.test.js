import { expect, test } from "vitest";
import { applyEdits, isAcInDoubt, settleAc } from "../../../src/statblock/index.ts";
import { SAMPLES } from "./samples.js";
import { convertAll } from "./support.js";

const NUMBERS = "AC 6 [13], HD 2, Att bite (1d6)";
const keys = ({ warnings }) => warnings.map(({ key }) => key);

test("no edits change nothing, and every attack has the one that was read beside it", () => {
  for (const conversion of Object.values(SAMPLES).flatMap((samples) =>
    samples.flatMap(([text]) => convertAll(text)),
  )) {
    const { monster, warnings, rows } = applyEdits(conversion, {});
    expect({ monster, warnings }).toEqual({ monster: conversion.monster, warnings: conversion.warnings });
    expect(rows.map(({ read }) => read.name)).toEqual(monster.attacks.map(({ name }) => name));
  }
});

test("an edit settles its own flag and no other", () => {
  const [conversion] = convertAll("AC 6, hp 9");
  const after = (edits) => keys(applyEdits(conversion, edits));
  const all = keys(conversion);
  for (const [edits, settled] of [
    [{ name: "Imp" }, "nameMissing"],
    [{ level: 3 }, "levelFromHp"],
    [{ defense: 3 }, "acTakenDescending"],
    [{ attacks: { 0: {} } }, "attacksMissing"],
  ]) {
    expect(all).toContain(settled);
    expect(after(edits)).toEqual(all.filter((key) => key !== settled));
  }
  expect(after({ attacks: { 0: { removed: true } } })).toEqual(all);
});

test("flat damage follows a typed Damage die, unless it is typed too", () => {
  const [conversion] = convertAll(`Imp: ${NUMBERS}`);
  const flat = (typed) => applyEdits(conversion, { attacks: { 0: typed } }).monster.attacks[0].flatDamage;
  expect([{}, { damageDie: 12 }, { flatDamage: 2, damageDie: 12 }].map(flat)).toEqual([4, 7, 2]);
});

test("settling the AC leaves alone one that was never in doubt", () => {
  const [unsure, sure] = convertAll(
    "Imp: AC 4, HD 2, Att bite (1d6)\n\nElk: AC 4, HD 2, THAC0 18, Att butt (1d6)",
  );
  expect([unsure, sure].map((each) => settleAc(each, "ascending").monster.defense)).toEqual([1, 3]);
  expect([unsure, settleAc(unsure, "descending")].map(isAcInDoubt)).toEqual([true, false]);
});

test.each([
  "# New Monsters",
  "Appendix B",
  "## Chapter 3: The Mill",
  "12. The Guard Room",
  "RANDOM ENCOUNTERS",
])("the heading %s is flagged when it stands in for a name", (heading) => {
  expect(convertAll(`${heading}\n\n${NUMBERS}`).map(keys)).toEqual([["nameIsHeading"]]);
  expect(convertAll(`${heading}\n\nBog Imp\n${NUMBERS}`).map(keys)).toEqual([[]]);
});

test.each(["Rust Monster", "Mushroom", "Table Mimic", "Page Eater", "Keeper of the Hall"])(
  "%s is a name",
  (name) => {
    expect(convertAll(`## ${name}\n${NUMBERS}`).map(keys)).toEqual([[]]);
  },
);
