import { expect, test } from "vitest";
import { struggleOf } from "../../../src/rules/breaking-free.ts";
import { BLANK_CAUSE } from "../../../src/rules/causes.ts";
import { baseAttack, characterHp, maneuverDie } from "../../../src/rules/classes.ts";
import { monsterHp } from "../../../src/rules/creature.ts";
import { armorDefense, fullDefense } from "../../../src/rules/defense.ts";
import { parseFormula, stepDie } from "../../../src/rules/dice.ts";
import { term } from "../../../src/rules/explained.ts";
import { strikeOf, UNARMED } from "../../../src/rules/strike.ts";
import { weaknessMultiplier } from "../../../src/rules/weakness.ts";

const sword = { ...UNARMED, name: "Sword", penetration: 6, damageDie: 6, flatDamage: 4, properties: [] };
const bonuses = { penetrationSteps: 0, damageSteps: 0, damage: 0, attack: 0 };
const nobody = {
  strength: 10,
  dexterity: 10,
  baseAttack: 0,
  martialClass: "",
  rageSteps: 1,
  maneuverDie: 0,
  extraAttacks: false,
  guardAbove: 0,
  conditions: new Set(),
  bonuses,
};
const strike = (wielder, weapon, thrown) =>
  strikeOf({ ...nobody, ...wielder }, { ...sword, ...weapon }, thrown);

test("breaking free takes the resist die against the strongest hold", () => {
  const held = (dc) => ({ ...BLANK_CAUSE, condition: "grappled", dc });
  const prone = { ...BLANK_CAUSE, condition: "prone", dc: 6 };
  const usual = { resistsWell: [], immune: [] };
  expect(struggleOf([prone], usual)).toBeNull();
  expect(struggleOf([prone, held(0), held(3)], usual)).toEqual({ condition: "grappled", die: 6, dc: 4 });
  expect(struggleOf([held(5)], { ...usual, resistsWell: ["grapple"] })).toMatchObject({ die: 8, dc: 5 });
});

test("steps stop at both ends of the ladder", () => {
  expect([stepDie(4, -1), stepDie(12, 1), stepDie(12, 5), stepDie(5, 1)]).toEqual([4, 20, 20, 5]);
});

test("a class and magic each step Penetration, and Strength 13 adds 1", () => {
  expect(strike({ martialClass: "Fighter", strength: 13 }, { magic: true })).toMatchObject({
    penetration: 10,
    damageBonus: 1,
  });
  expect(strike({ strength: 12 })).toMatchObject({ penetration: 6, damageBonus: 0 });
});

test.each([
  [6, 1, 8],
  [8, 2, 12],
  [10, 2, 12],
  [20, 1, 20],
])("Rage takes a d%i, by %i, to a d%i", (damageDie, rageSteps, raging) => {
  expect(strike({ rageSteps, conditions: new Set(["raging"]) }, { damageDie })).toMatchObject({
    damageDie: raging,
    flatDamage: 4 + rageSteps,
    woundDice: { count: 1, size: raging },
  });
});

test("a d20 attack uses Strength in melee and Dexterity at range", () => {
  const fighter = { strength: 16, dexterity: 8, baseAttack: 3 };
  expect(strike(fighter, { magic: true, formula: "2d4+1" })).toMatchObject({
    attackBonus: 7,
    woundBonus: 5,
    woundDice: { count: 2, size: 4 },
  });
  expect(strike(fighter, {}, true)).toMatchObject({ attackBonus: 2, woundBonus: 1 });
  expect(strike({ conditions: new Set(["wounded"]) }).attackBonus).toBe(-2);
});

test.each(["", "6", "0d6", "21d6", "d1", "1d6+1d4", "1d6*2"])("%j is no damage formula", (text) => {
  expect(parseFormula(text)).toBeNull();
});

test("the best armor counts, and a shield helps only below 4", () => {
  const defense = (worn, shield) =>
    armorDefense(
      worn.map((value) => term("item", value)),
      shield,
    ).value;
  expect([
    defense([], null),
    defense([2, 3], null),
    defense([3], "Buckler"),
    defense([4], "Buckler"),
  ]).toEqual([1, 3, 4, 4]);
  expect(fullDefense(armorDefense([], null), new Set(["totalDefense"]), -5).value).toBe(1);
});

test("HP and base attack follow the classes", () => {
  const fighter = { name: "", level: 2, hpBase: 5, hpPerLevel: 5, attackPerLevel: 1 };
  const barbarian = { name: "", level: 1, hpBase: 6, hpPerLevel: 6, attackPerLevel: 1 };
  const adventurer = { name: "", level: 3, hpBase: 4, hpPerLevel: 4, attackPerLevel: 0.5 };
  expect([[], [fighter], [fighter, barbarian]].map((classes) => characterHp(classes).value)).toEqual([
    4, 15, 22,
  ]);
  expect(baseAttack([fighter, adventurer])).toBe(3);
  expect([monsterHp(0), monsterHp(4), monsterHp(0, 4)]).toEqual([3, 20, 2]);
});

test("the d5 falls back to a d4", () => {
  const third = [
    { key: "mightyManeuvers", value: 4 },
    { key: "extraAttacks", value: 5 },
  ];
  expect([maneuverDie([], true), maneuverDie(third, true), maneuverDie(third, false)]).toEqual([0, 5, 4]);
});

test("the highest weakness that fits counts, and a hard lock stops the rest", () => {
  const silver = { multiplier: 2, tags: ["Silver"], circumstance: "", stopsOthers: false };
  const above = { multiplier: 3, tags: [], circumstance: "from above", stopsOthers: false };
  const lock = { ...silver, multiplier: 1, stopsOthers: true };
  const value = (...args) => weaknessMultiplier(...args).value;
  expect([
    value([silver, above], ["fire"]),
    value([silver, above], ["silver"]),
    value([silver, above], ["silver"], ["from above"]),
  ]).toEqual([1, 2, 3]);
  expect([
    value([lock, above], [], ["from above"]),
    value([lock, above], ["silver"], ["from above"]),
  ]).toEqual([0, 3]);
});
