import { describe, expect, test } from "vitest";
import { usePower } from "../../src/rules/forecast/action.ts";
import { Battlefield } from "../../src/rules/forecast/battlefield.ts";
import { hasUse } from "../../src/rules/fight/belongings.ts";
import { parseSum } from "../../src/rules/formula.ts";
import { casterLevel, grantsReached, spellsKnown } from "../../src/rules/levels.ts";
import { readPower, tryPower } from "../../src/rules/powers/read-power.ts";
import { asCast } from "../../src/rules/spells/as-cast.ts";
import { castingOf, poolOf, strainNeeded, usualOrder } from "../../src/rules/spells/casting.ts";
import { MISHAP_DIE, mishapPower } from "../../src/rules/spells/mishaps.ts";
import { readManifest } from "../../tools/manifest.ts";
import { readSources } from "../../tools/packs/source.ts";
import { encounter } from "./forecast/support.js";

const BURN = { spell: true, effects: [{ kind: "damage", formula: "@force" }] };
const dart = readPower(BURN, "");
const blast = readPower({ ...BURN, save: { dc: 4 } }, "");
const scroll = readPower({ ...BURN, save: { dc: 4 }, uses: { consumes: "item" } }, "");

test("casting dice go by level, and a spell with no save leaves out the smallest", () => {
  const pools = (spell) => [0, 1, 2, 3, 4, 10].map((level) => poolOf(spell, level).join(""));
  expect(pools(blast)).toEqual(["644", "664", "666", "866", "886", "886"]);
  expect(pools(dart)).toEqual(["64", "66", "66", "86", "88", "88"]);
  expect(new Set(pools(scroll))).toEqual(new Set(["644"]));
});

test("Strain rises with each casting and with a presence, and a scroll needs a 6", () => {
  expect([0, 1, 3].map((castings) => strainNeeded(blast, castings, false))).toEqual([4, 5, 7]);
  expect([strainNeeded(blast, 1, true), strainNeeded(scroll, 0, false)]).toEqual([7, 6]);
  const fates = [1, 2, 4, 5].map((strain) => castingOf([3, strain], [0, 1], 5).fate);
  expect(fates).toEqual(["mishap", "spent", "spent", "kept"]);
});

test.each([
  [dart, [6, 4], [6, 0, "kept"]],
  [dart, [5, 3], [3, 0, "kept"]],
  [dart, [6, 2], [6, 0, "spent"]],
  [dart, [3, 1], [1, 0, "spent"]],
  [blast, [6, 5, 4], [5, 6, "kept"]],
  [blast, [5, 3, 1], [1, 3, "kept"]],
  [blast, [6, 6, 1], [1, 6, "kept"]],
])("the usual choice, case %#", (spell, results, expected) => {
  const { force, grip, fate } = castingOf(results, usualOrder(spell, results, 4), 4);
  expect([force, grip, fate]).toEqual(expected);
});

test("Force is written into formulas, lengths, distances, bonuses and text", () => {
  const effects = [
    { kind: "damage", formula: "(@force)d6 + @force" },
    { kind: "condition", condition: "blind", until: "rounds", count: 2, byForce: true },
    { kind: "move", feet: 900, byForce: true },
    { kind: "bonus", key: "system.speed", amount: -5, byForce: true },
    { kind: "text", text: "10 × @force feet, for @force days" },
  ];
  const cast = asCast(readPower({ spell: true, save: { dc: 4 }, effects }, ""), { force: 3, grip: 6 });
  expect(cast).toMatchObject({
    save: { dc: 6 },
    effects: [
      { formula: "3d6 + 3" },
      { count: 6 },
      { feet: 999 },
      { amount: -15 },
      { text: "30 feet, for 3 days" },
    ],
  });
  expect(readPower(cast, "")).toStrictEqual(cast);
});

test.each([
  [{ ...BURN, spell: false }, "needsSpell"],
  [{ effects: [{ kind: "move", byForce: true }] }, "needsSpell"],
  [{ ...BURN, on: "hit" }, "spellIsUsed"],
  [{ ...BURN, uses: { max: 2 } }, "spellHasStrain"],
  [{ spell: true, effects: [{ kind: "lights", byForce: true }] }, "nothingToScale"],
])("%j is refused: %s", (stored, cause) => {
  expect(tryPower(stored, "")).toMatchObject({ cause });
});

test("spells and caster levels add up over classes, and a replaced feature leaves", () => {
  const classes = [
    { level: 3, spells: { first: 2, perLevel: 1 } },
    { level: 2, spells: { first: 0, perLevel: 0 } },
  ];
  expect([spellsKnown(classes), casterLevel(classes)]).toEqual([4, 3]);
  const grants = [
    { level: 1, uuid: "old", leaves: 4 },
    { level: 4, uuid: "new", leaves: null },
  ];
  expect([3, 4].map((level) => [...grantsReached([{ level, grants }]).keys()])).toEqual([["old"], ["new"]]);
});

test("the forecast casts, strains, suffers mishaps and minds a presence", () => {
  const play = (foe, ...dice) => {
    const setup = { party: [{ powers: [BURN], traits: { casterLevel: 1 } }], foes: [{ hp: 30, ...foe }] };
    const field = new Battlefield(encounter(setup), { roll: () => dice.shift() });
    field.reset();
    const [caster, target] = field.everyone;
    const [held] = caster.powers.use;
    while (dice.length > 0) usePower(field, caster, { held, targets: [target] });
    return [target.hp, caster.hp, hasUse(caster, held)];
  };
  expect(play({}, 4, 4)).toEqual([26, 10, true]);
  expect(play({}, 4, 4, 4, 4)).toEqual([22, 10, false]);
  expect(play({}, 1, 1, 1)).toEqual([29, 8, false]);
  const hum = { powers: [{ on: "present", effects: [{ kind: "interfere", what: "spells" }] }] };
  expect(play(hum, 5, 5)).toEqual([25, 10, false]);
});

describe("the compendiums", () => {
  const sources = new Map(
    readSources(readManifest().packs, "packs").map(({ address, data }) => [address, data]),
  );
  const withSpells = (pack) =>
    [...sources].filter(([address, { system }]) => address.startsWith(pack) && system?.powers?.[0]?.spell);

  test("have 24 spells, few of which deal damage, and each does more with more Force", () => {
    const spells = withSpells("abilities/").map(([, { name, system }]) => readPower(system.powers[0], name));
    expect(spells).toHaveLength(24);
    expect(spells.filter(({ effects }) => effects.some(({ kind }) => kind === "damage"))).toHaveLength(3);
    for (const spell of spells) {
      const [weak, strong] = [1, 8].map((force) => asCast(spell, { force, grip: 4 }));
      expect(strong, spell.name).not.toEqual(weak);
      expect(JSON.stringify(strong), spell.name).not.toMatch(/force/i);
      // The forecast plays only sums.
      for (const { formula = "" } of strong.effects) expect(parseSum(formula), spell.name).not.toBeNull();
    }
  });

  test("have scrolls that say what their spells do", () => {
    const scrolls = withSpells("gear/scroll-of-");
    expect(scrolls).toHaveLength(5);
    for (const [address, { system }] of scrolls) {
      const [power] = sources.get(address.replace("gear/scroll-of-", "abilities/")).system.powers;
      expect(system.powers).toEqual([{ ...power, uses: { consumes: "item" } }]);
    }
  });

  test("have a mishap for each face, whose text says what the rules do", () => {
    const { results } = sources.get("tables/mishaps");
    expect(results).toHaveLength(MISHAP_DIE);
    const WORDS = { rooted: "can't move", lights: "goes out", str: "2 Strength" };
    const played = results.flatMap(({ text }, place) => {
      const effect = mishapPower(place + 1, "")?.effects[0];
      return effect ? { text, word: effect.condition ?? effect.type ?? effect.what ?? effect.kind } : [];
    });
    expect(played).toHaveLength(9);
    for (const { text, word } of played) expect(text).toContain(WORDS[word] ?? word);
  });
});
