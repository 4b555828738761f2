import { beforeAll, describe, expect, test } from "vitest";
import { ENVIRONMENTS, reviewChecklist } from "../../src/rules/checklist.ts";
import { defaultFlatDamage, sum } from "../../src/rules/dice.ts";
import { whyIdle } from "../../src/rules/idle-weakness.ts";
import { DAMAGE_TYPES } from "../../src/rules/strike.ts";
import { weaknessMultiplier } from "../../src/rules/weakness.ts";
import { readManifest } from "../../tools/manifest.ts";
import { loadModels } from "../../tools/models.ts";
import { expandSources } from "../../tools/packs/expand.ts";
import { readSources } from "../../tools/packs/source.ts";

// Name, attacks, Penetration, Damage die, flat damage, level, Defense, size, morale, resists well, immune.
const PRINTED = [
  ["Goblin", 1, 6, 4, 3, 0, 2, "small", 7, [], []],
  ["Bandit", 1, 6, 6, 4, 1, 2, "medium", 8, [], []],
  ["Bear", 2, 6, 8, 4, 4, 2, "large", 8, ["trip", "grapple"], ["disarm"]],
  ["Orc", 1, 8, 8, 5, 2, 3, "medium", 8, [], []],
  ["Ogre", 1, 10, 10, 6, 4, 3, "large", 10, ["shove", "grapple"], []],
  ["Owlbear", 3, 6, 8, 5, 5, 3, "large", 9, ["trip", "grapple"], ["disarm"]],
  ["Giant", 1, 12, 12, 7, 8, 3, "huge", 8, ["trip", "disarm"], ["shove", "grapple"]],
  ["Dragon", 3, 10, 8, 5, 10, 5, "huge", 10, ["trip"], ["shove", "disarm", "grapple"]],
];
// The conversion table's Penetration die at each level from 0 to 12.
const ONE_ATTACK = [6, 6, 8, 8, 10, 10, 10, 10, 12, 12, 12, 12, 12];
const SEVERAL_ATTACKS = [6, 6, 6, 6, 6, 6, 6, 6, 8, 8, 10, 10, 10];

let documents;
let monsters;

beforeAll(async () => {
  const manifest = readManifest();
  documents = expandSources(readSources(manifest.packs, "packs"), await loadModels(), manifest);
  monsters = inPack("monsters").filter(({ type }) => type === "monster");
});

const inPack = (pack) => [...documents].filter(([key]) => key.startsWith(`${pack}/`)).map(([, data]) => data);
const itemsOf = ({ items }, type) =>
  items.filter((item) => item.type === type && !item.system.reward).map(({ system }) => system);
const multiplierOf = ({ system }, harms) =>
  weaknessMultiplier([...system.weaknesses, ...system.defenses], harms).value;
const namesWhere = (isWrong) => monsters.filter(isWrong).map(({ name }) => name);
const resultsOf = (table) => table.results.map(({ documentUuid }) => documentUuid.split(".").at(-1));

function stringsIn(value) {
  if (typeof value === "string") return [value];
  return Object.values(value ?? {}).flatMap(stringsIn);
}

/** Tags, sizes and other keywords have no closing mark, so they are not sentences. */
function sentencesOf({ system, items }) {
  const texts = stringsIn([system, items.map((item) => item.system)]);
  const sentences = texts.flatMap(
    (text) => text.replaceAll(/<[^>]*>/g, "").match(/[^.?!]+[.?!](?!\w)/g) ?? [],
  );
  return new Set(
    sentences.map((sentence) => sentence.toLowerCase().match(/\w+/g)?.join(" ")).filter(Boolean),
  );
}

describe("the monsters", () => {
  test("are of every level from 0 to 12, each with its own name and picture", () => {
    expect(monsters.length).toBeGreaterThanOrEqual(100);
    expect(new Set(monsters.map(({ system }) => system.level))).toEqual(new Set(ONE_ATTACK.keys()));
    expect(new Set(monsters.map(({ name }) => name)).size).toBe(monsters.length);
    expect(new Set(monsters.map(({ img }) => img.split(".")[0])).size).toBe(monsters.length);
  });

  test("all pass the checklist, and none has only hard locks", () => {
    for (const { name, system } of monsters) {
      expect(reviewChecklist(system), name).toEqual({ missing: [], onlyHardLocks: false });
    }
  });

  test("all have an attack, and a description for the players", () => {
    expect(namesWhere((each) => !itemsOf(each, "weapon").length || !each.system.description)).toEqual([]);
  });

  test("share no sentence", () => {
    const owners = new Map();
    for (const monster of monsters) {
      const sentences = sentencesOf(monster);
      expect(sentences.size, monster.name).toBeGreaterThan(20);
      for (const sentence of sentences) owners.set(sentence, [...(owners.get(sentence) ?? []), monster.name]);
    }
    expect([...owners].filter(([, names]) => names.length > 1)).toEqual([]);
  });

  test("have the conversion table's dice, but for the Bear's printed flat damage", () => {
    const offScale = namesWhere((monster) => {
      const attacks = itemsOf(monster, "weapon");
      return attacks.some(({ routine, penetration, damageDie, flatDamage }) => {
        const together = sum(attacks.filter((each) => each.routine === routine).map(({ count }) => count));
        const scale = together > 1 ? SEVERAL_ATTACKS : ONE_ATTACK;
        return penetration !== scale[monster.system.level] || flatDamage !== defaultFlatDamage(damageDie);
      });
    });
    expect(offScale).toEqual(["Bear"]);
  });

  test("have no weakness whose numbers would do nothing", () => {
    const dealt = [...DAMAGE_TYPES, "magic", "silver", "holy"];
    const isIdle = ({ system }) =>
      system.weaknesses.some(
        (each) => (whyIdle(each, system.defenses, dealt)?.cause ?? "onlyWords") !== "onlyWords",
      );
    expect(namesWhere(isIdle)).toEqual([]);
  });

  test("stop a plain sword only where silver gets through", () => {
    const stops = (harms) => namesWhere((monster) => multiplierOf(monster, harms) === 0);
    expect(stops(["slashing"])).toEqual(expect.arrayContaining(["Werewolf", "Wraith"]));
    expect(stops(["piercing", "silver"])).toEqual([]);
  });
});

test.each(PRINTED)("the %s is as printed", (name, count, penetration, damageDie, flatDamage, ...rest) => {
  const [level, defense, size, morale, resistsWell, immune] = rest;
  const monster = documents.get(`monsters/${name.toLowerCase()}`);
  expect(monster).toMatchObject({ name, system: { level, defense, size, morale, resistsWell, immune } });
  expect(itemsOf(monster, "weapon")).toMatchObject([{ count, penetration, damageDie, flatDamage }]);
  const ordinary = ["slashing", "piercing", "bludgeoning"];
  expect(multiplierOf(monster, ordinary)).toBe(1);
});

describe("the encounter tables", () => {
  test("hold every monster", () => {
    const listed = new Set(inPack("encounters").flatMap(resultsOf));
    expect(namesWhere(({ _id }) => !listed.has(_id))).toEqual([]);
  });

  test.each(ENVIRONMENTS)("have one for %s, of monsters that live there", (environment) => {
    const residents = monsters.filter(({ system }) => system.environment.kinds.includes(environment));
    const listed = resultsOf(documents.get(`encounters/${environment}`));
    expect(listed.length).toBeGreaterThanOrEqual(8);
    expect(residents.map(({ _id }) => _id)).toEqual(expect.arrayContaining(listed));
  });
});

test("one fumble breaks the weapon", () => {
  const { results } = documents.get("tables/fumbles");
  expect(results.filter(({ flags }) => flags.pennetra?.breaksWeapon)).toHaveLength(1);
});
