import { beforeAll, describe, expect, test } from "vitest";
import { damageOf, RULESETS } from "../../../src/rules/attack.ts";
import { armorBands, coverageFactor } from "../../../src/rules/coverage.ts";
import { defaultMonsterArmor, defenderAgainst } from "../../../src/rules/defense.ts";
import { term } from "../../../src/rules/explained.ts";
import { attackOdds, defenseOdds } from "../../../src/rules/odds.ts";
import { isFrontal, parryOption, parryPools } from "../../../src/rules/parry.ts";
import { consequence } from "../../../src/rules/wounds.ts";
import { readManifest } from "../../../tools/manifest.ts";
import { loadModels } from "../../../tools/models.ts";
import { expandSources } from "../../../tools/packs/expand.ts";
import { readSources } from "../../../tools/packs/source.ts";
import { attack, vectors } from "./helpers.js";

let shipped;
beforeAll(async () => {
  const manifest = readManifest();
  shipped = [...expandSources(readSources(manifest.packs, "packs"), await loadModels(), manifest).values()];
});

const piece = (name) => ({
  name,
  ...shipped.find((item) => item.type === "armor" && item.name === name).system,
});
const wearing = (...names) => armorBands(names.map(piece));

function blow(total, rolled, defender, strike = {}) {
  const made = attack("dodge-parry", { attackBonus: total - 1, ...strike }, defender);
  const [result] = RULESETS["dodge-parry"].resolve(made, [1, rolled], []).blows;
  return { outcome: result.hits ? (result.armor ? "armor" : "flesh") : "miss", damage: damageOf(result, 0) };
}

test.each(vectors("dodge-parry"))(
  "$attack against $dodgeOrParry in $worn, $rolledDamage less $otherDR",
  (row) => {
    const bands = wearing(...row.worn);
    const result = blow(row.attack, row.rolledDamage, {
      dodge: row.dodgeOrParry,
      bands,
      otherDr: [term("naturalDr", row.otherDR)],
    });
    expect({ coverage: coverageFactor(bands), ...result }).toEqual({
      coverage: row.coverage,
      outcome: row.outcome,
      damage: row.damage,
    });
  },
);

test("a tied parry fails, and one lower than Dodge still replaces it", () => {
  const outcomes = [
    blow(15, 4, { parry: 15 }),
    blow(15, 4, { parry: 16 }),
    blow(8, 4, { dodge: 14, parry: 5 }),
  ];
  expect(outcomes.map(({ outcome }) => outcome)).toEqual(["flesh", "miss", "flesh"]);
});

test("a dagger with no bonus never hurts full plate", () => {
  const [odds] = attackOdds(attack("dodge-parry", { attackBonus: 30 }, { bands: wearing("Full Plate") }));
  expect([odds.hitChance, odds.meanDamage]).toEqual([expect.closeTo(1), 0]);
});

test("small targets take more, and all DR is summed before it is clamped", () => {
  const sized = (size, armor = []) =>
    defenderAgainst(
      {
        defense: 1,
        dodge: 10,
        armor,
        size,
        naturalDr: 0,
        drVersus: [],
        weaknesses: [],
        conditions: new Set(),
      },
      { harms: [], ranged: false },
    );
  expect(["tiny", "small", "medium", "huge"].map((size) => blow(10, 4, sized(size)).damage)).toEqual([
    6, 5, 4, 2,
  ]);
  expect(blow(10, 2, sized("tiny", [piece("Chain Shirt")])).damage).toBe(0);
});

test("a hit deals at least 1 before DR", () => {
  expect(blow(10, 1, {}, { woundBonus: -3 }).damage).toBe(1);
});

test("a piece that covers nothing new changes nothing", () => {
  expect(wearing("Padded", "Chain Shirt")).toEqual(wearing("Chain Shirt"));
});

test("typed DR reorders the pieces for that attack alone", () => {
  const suit = {
    name: "Suit",
    dr: 0,
    drVersus: [{ type: "acid", dr: 9 }],
    coverage: piece("Full Plate").coverage,
  };
  expect(armorBands([piece("Leather"), suit], ["acid"])).toEqual([{ name: "Suit", edge: 20, dr: 9 }]);
  expect(armorBands([piece("Leather"), suit], ["slashing"]).map(({ edge, dr }) => [edge, dr])).toEqual([
    [10, 2],
    [20, 0],
  ]);
});

test("a monster's armor defaults from its Defense, less its size", () => {
  const armors = [
    [1, "medium"],
    [2, "small"],
    [3, "large"],
    [2, "huge"],
    [5, "huge"],
  ].map((args) => Object.values(defaultMonsterArmor(...args)));
  expect(armors).toEqual([
    [0, 0],
    [10, 1],
    [15, 1],
    [10, 0],
    [18, 2],
  ]);
});

test("the odds of dodging and of parrying are exact", () => {
  const made = attack("dodge-parry", {}, { dodge: 11 });
  expect(defenseOdds(made, null)).toEqual({
    hitChance: expect.closeTo(0.5, 9),
    meanDamage: expect.closeTo(1.75, 9),
  });
  expect(defenseOdds(made, 0).hitChance).toBeCloseTo(210 / 400, 9);
});

test.each([
  [11, ""],
  [10, "dazed"],
  [7, "dazed"],
  [6, "wounded"],
  [2, "wounded"],
  [1, "unconscious"],
])("a wound roll of %i for 9 damage, at +3, gives %s", (d20, condition) =>
  expect(consequence(d20, 14, 3, 9).condition).toBe(condition),
);

describe("parrying", () => {
  const buckler = { name: "Buckler", parryBonus: 2, extraParries: 1, tower: false };
  const tower = { name: "Tower", parryBonus: 15, extraParries: 0, tower: true };

  function option(
    { shield = null, features = [], conditions = [], forgone = 0, holds = "melee" },
    incoming = {},
    spent = {},
  ) {
    const parrier = {
      dexterityBonus: 1,
      baseAttack: 2,
      bonus: 0,
      shield,
      holds,
      pools: parryPools(shield, forgone, 0),
      features: new Set(features),
      conditions: new Set(conditions),
    };
    const result = parryOption(
      parrier,
      { ranged: false, frontal: true, ...incoming },
      (pool) => spent[pool] ?? 0,
    );
    return result.able
      ? `${result.bonus.value} ${result.pool ?? "free"}${result.breaksBow ? " breaks" : ""}`
      : result.reason;
  }

  test.each([
    ["the shield's extras go first", { shield: buckler }, {}, {}, "5 shield"],
    ["then the attack of opportunity", { shield: buckler }, {}, { shield: 1 }, "5 opportunity"],
    ["then there are none", { shield: buckler }, {}, { shield: 1, opportunity: 1 }, "noParriesLeft"],
    ["a forgone action adds one", { forgone: 1 }, {}, { opportunity: 1 }, "3 forgone"],
    ["a tower shield is free from the front", { shield: tower }, {}, { opportunity: 1 }, "18 free"],
    ["and gives nothing from behind", { shield: tower }, { frontal: false }, {}, "3 opportunity"],
    ["missiles can't be parried", { shield: tower }, { ranged: true }, {}, "missile"],
    [
      "but for a feature, without the tower shield",
      { shield: tower, features: ["parryMissiles"] },
      { ranged: true },
      {},
      "3 opportunity",
    ],
    ["the unaware can't", { conditions: ["unaware"] }, {}, {}, "unaware"],
    ["but for a feature", { conditions: ["unaware"], features: ["parryUnaware"] }, {}, {}, "3 opportunity"],
    ["nor the raging", { conditions: ["raging"] }, {}, {}, "raging"],
    ["nor the dazed", { conditions: ["dazed"] }, {}, {}, "dazed"],
    ["a wound is −2", { conditions: ["wounded"] }, {}, {}, "1 opportunity"],
    ["empty hands can't", { holds: "nothing" }, {}, {}, "emptyHanded"],
    ["nor a sling", { holds: "ranged" }, {}, {}, "rangedWeapon"],
    ["a bow breaks", { holds: "bow" }, {}, {}, "3 opportunity breaks"],
    ["but for a feature", { holds: "bow", features: ["parryWithRanged"] }, {}, {}, "3 opportunity"],
  ])("%s", (_name, parrier, incoming, spent, expected) =>
    expect(option(parrier, incoming, spent)).toBe(expected),
  );

  test("frontal is up to and including 90° either side", () => {
    expect([0, 90, 91, 180, 269, 270].map((bearing) => isFrontal(0, bearing))).toEqual([
      true,
      true,
      false,
      false,
      false,
      true,
    ]);
    expect(isFrontal(315, 45)).toBe(true);
  });
});
