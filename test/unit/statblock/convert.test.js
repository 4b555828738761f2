import { describe, expect, test } from "vitest";
import { canFlipAc, readAcAs, revise, toActorData } from "../../../src/statblock/index.ts";
import { convertAll } from "./support.js";

const convert = (text) => convertAll(text)[0];
const monster = (text) => convert(text).monster;
const keys = ({ warnings }) => warnings.map(({ key }) => key);
const dice = (text) =>
  monster(text).attacks.map(
    (it) => `${it.routine}: ${it.count}× d${it.penetration} d${it.damageDie} ${it.flatDamage}`,
  );
const fifth = (challenge, hit = "7 (2d6)") =>
  `Imp\nArmor Class 12\nHit Points 9 (2d8)\nChallenge ${challenge}\nBite. Melee Weapon Attack: +2 to hit. Hit: ${hit} fire damage.`;

describe("the conversion table", () => {
  test.each([
    ["4+1", 4],
    ["½", 0],
    ["1−1", 0],
    ["1d4 hp", 0],
    ["1", 1],
    ["1+1", 1],
    ["2-1", 2],
    ["12d10", 12],
  ])("HD %s is level %i", (hd, level) => expect(monster(`Imp: AC 12, HD ${hd}`).level).toBe(level));

  test.each([
    [1, 0],
    [2, 1],
    [5, 1],
    [6, 2],
    [14, 4],
  ])("%i HP alone is level %i", (hp, level) => expect(monster(`Imp: AC 12, HP ${hp}`).level).toBe(level));

  test.each([
    ["0", 0],
    ["1/4", 0],
    ["1/2", 1],
    ["½", 1],
    ["1", 2],
    ["2", 4],
    ["3", 5],
    ["10", 12],
  ])("CR %s is level %i", (challenge, level) => expect(monster(fifth(challenge)).level).toBe(level));

  test.each([
    ["AC 11", 1],
    ["AC 12", 2],
    ["AC 13", 2],
    ["AC 14", 3],
    ["AC 15", 3],
    ["AC 16", 4],
    ["AC 18", 4],
    ["AC 19", 5],
    ["AC 8", 1],
    ["AC 7", 2],
    ["AC 3", 4],
    ["AC −2", 5],
    ["AC 17 (leather)", 4],
    ["Def none", 1],
    ["Def leather", 2],
    ["Armor as chainmail", 3],
    ["Armour: plate", 4],
    ["Armor 0", 1],
    ["Armor 3", 4],
  ])("%s is Defense %i", (armor, defense) => expect(monster(`Imp: HD 1, ${armor}`).defense).toBe(defense));

  test.each([
    [1, 6, 6],
    [2, 8, 6],
    [3, 8, 6],
    [4, 10, 6],
    [7, 10, 6],
    [8, 12, 8],
    [9, 12, 8],
    [10, 12, 10],
  ])("at level %i, one attack has a d%i and several have a d%i", (level, one, several) => {
    expect(dice(`Imp: AC 12, HD ${level}, Att 2 claws (1d6) or club (1d6)`)).toEqual([
      `1: 2× d${several} d6 4`,
      `2: 1× d${one} d6 4`,
    ]);
  });

  test.each([
    ["1d2", "d4 3"],
    ["1d5", "d4 3"],
    ["2d4", "d8 5"],
    ["1d10", "d10 6"],
    ["3d8", "d12 7"],
    ["4d6", "d20 11"],
    ["2", "d4 2"],
  ])("damage %s is %s", (damage, result) =>
    expect(dice(`Imp: AC 12, HD 1, Att bite (${damage})`)).toEqual([`1: 1× d6 ${result}`]),
  );

  test("5e damage is halved, level 0 is a step smaller, and a weapon without dice is a d6", () => {
    expect(dice(fifth(1, "11 (2d8 + 2)"))).toEqual(["1: 1× d8 d10 6"]);
    expect(dice("Imp: AC 12, HD 1-1, Att spear (1d6)")).toEqual(["1: 1× d6 d4 3"]);
    expect(dice("Imp: AC 12, HD 1, Att spear")).toEqual(["1: 1× d6 d6 4"]);
  });

  test("action dice repeat an attack", () => {
    expect(dice("Imp: Init +0; Atk claw +2 melee (1d4); AC 12; HD 4d8; Act 2d20")).toEqual(["1: 2× d6 d4 3"]);
  });

  test("a touch deals no damage, but counts as an attack", () => {
    const { attacks } = monster("Imp: AC 12, HD 4, Att bite (1 + disease), touch (paralysis)");
    expect(attacks).toMatchObject([
      { name: "bite", flatDamage: 1, penetration: 6, harmless: false },
      { name: "touch", harmless: true },
    ]);
  });
});

test.each([
  ["Imp: AC 6 [13], HD 1, Att bite (1d6), ML 7", []],
  ["Imp: AC 6, HD 1, THAC0 19, Att bite (1d6)", []],
  ["Imp: Init +0; Atk bite +0 melee (1d4); AC 8; HD 1d8; Act 1d20", []],
  ["Imp: AC 6, HD 1, Att bite (1d6)", ["acTakenDescending"]],
  ["Imp: AC 10, HD 1, Att bite (1d6)", ["acTakenAscending"]],
  ["Imp: AC 6 [16], HD 1, Att bite (1d6)", ["acDisagrees"]],
  ["Imp\nAC: varies\nHD: 1\nAtt: bite (1d6)", ["acUnread"]],
  ["Imp: HD 1, Armor 2, Att bite (1d6)", ["armorPoints"]],
  ["Imp: HD 1, Def chain + shield, Att bite (1d6)", ["shieldIgnored"]],
  ["AC 12, Att bite (1d6)", ["nameMissing", "levelMissing"]],
  ["Here there are two imps (AC 12, HD 1, Att bite 1d6).", ["nameGuessed"]],
  ["Imp\nAC\t12\t14\nHD\t1\t2\nAtt\t1d4\t1d6", ["nameGuessed"]],
  ["Imp: AC 12, HP 9", ["attacksMissing", "levelFromHp"]],
  ["Imp: AC 12, HD 1, Att none", []],
  ["Imp: AC 12, HD 3 to 5, Att bite (1d6), ML varies", ["moraleUnread", "levelChoice"]],
  ["Imp: AC 12, HD 1, Att bite (1d6), ML 15", []],
  ["Imp: AC 12, HD 1, #AT 2", ["attackUnread", "attacksMissing"]],
  ["Imp: AC 12, HD 1, #AT 3/2, D 1-6", ["attackRate"]],
  ["Imp: AC 12, HD 1, Att sword or gaze", []],
  ["Imp: AC 12, HD 1, Att bite", ["attackNoDice"]],
  ["Imp: AC 12, HD 1, Att 1 bite, Dam 1d4/1d8", ["damageUnmatched"]],
  ["Imp: AC 12, HD 99, Att bite (1d6 + poison)", ["numberLimited"]],
])("%j warns of %j", (text, expected) => {
  expect(keys(convert(text))).toEqual(expected);
});

describe("editing", () => {
  const doubtful = convert("Imp: AC 3, HD 1-1, Att bite (1d6)");

  test("flipping the AC converts again and settles the doubt", () => {
    const flipped = readAcAs(doubtful, "ascending");
    expect([doubtful.monster.defense, flipped.monster.defense]).toEqual([4, 1]);
    expect(flipped.warnings).toEqual([]);
    expect(readAcAs(flipped, "descending").monster).toEqual(doubtful.monster);
    expect(canFlipAc(convert("Imp: AC 3 [16], HD 1"))).toBe(false);
  });

  test("a typed level is final, and leaves other doubts standing", () => {
    const revised = revise(doubtful, { level: 1 });
    expect(revised.monster).toMatchObject({ level: 1, hp: 5, attacks: [{ damageDie: 6 }] });
    expect(keys(revised)).toEqual(["acTakenDescending"]);
    expect(revise(convert(fifth(3)), { level: 2 }).monster.level).toBe(2);
  });
});

test("pasted markup stays text in the actor", () => {
  const { monster, original } = convert(
    "<img src=x> Imp\nAC 12, HD 1, Att gaze (charm <svg onload=go> @UUID)",
  );
  const { system, items } = toActorData(monster, original, { monster: "Unnamed", attack: "Attack" });
  expect(items[0].system.description).toBe("<p>gaze (charm &#60;svg onload=go&#62; &#64;UUID)</p>");
  expect(system.sourceText).toBe(original);
});
