import { expect, test } from "vitest";
import { parseLink } from "../../src/apps/links/parse.ts";

test.each([
  ["save 4", { kind: "save", dc: 4, against: "" }],
  ["save  20 falling rock ", { kind: "save", dc: 20, against: "falling rock" }],
  [
    "save 4 condition=prone trip",
    { hazard: { formula: "", condition: "prone", save: { dc: 4, against: "trip" } } },
  ],
  ["check DEX", { kind: "check", ability: "dex" }],
  ["damage 2d6 + 1", { hazard: { formula: "2d6+1", damageType: "", save: { dc: 0 } } }],
  ["damage 2d6 fire dc=4 half", { hazard: { save: { dc: 4, against: "fire", damage: "half" } } }],
  [
    "damage 1d4 condition=prone against=trip dc=3 bludgeoning",
    {
      hazard: {
        damageType: "bludgeoning",
        condition: "prone",
        save: { dc: 3, against: "trip", damage: "none" },
      },
    },
  ],
  ["heal 2d4 + 2", { kind: "remedy", remedy: { formula: "2d4+2", cures: "" } }],
  ["heal cure=Poisoned", { remedy: { formula: "", cures: "poisoned" } }],
  ["condition asleep", { hazard: { condition: "asleep", save: { dc: 0 }, lasting: { until: "" } } }],
  ["condition blind hours=2", { hazard: { lasting: { until: "minutes", count: 120 } } }],
  ["condition charmed dc=5 until=save", { hazard: { save: { dc: 5 }, lasting: { until: "save" } } }],
  ["save 4 gas condition=asleep rounds=3", { hazard: { save: { against: "gas" }, lasting: { count: 3 } } }],
  ["damage 1d6 until=cured condition=poisoned", { hazard: { lasting: { until: "cured" } } }],
])("[[/%s]] is read", (text, link) => {
  expect(parseLink(text)).toMatchObject(link);
});

test.each([
  ["save", "dc", ""],
  ["save 0", "dc", "0"],
  ["save 21", "dc", "21"],
  ["save 2.5", "dc", "2.5"],
  ["save 4 condition=dead", "word", "condition=dead"],
  ["check luck", "ability", "luck"],
  ["check str 12", "word", "12"],
  ["damage", "formula", ""],
  ["damage 1d6 dc=x", "dc", "x"],
  ["damage 1d6 half", "noDc", ""],
  ["damage 1d6 fire ice", "word", "ice"],
  ["damage 1d6 condition=dead", "word", "condition=dead"],
  ["heal", "formula", ""],
  ["heal 1d6 fire", "word", "fire"],
  ["heal 1d6 cure=dead", "condition", "dead"],
  ["condition", "condition", ""],
  ["condition sad", "condition", "sad"],
  ["condition blind rounds=0", "lasting", "rounds=0"],
  ["condition blind until=tuesday", "lasting", "until=tuesday"],
  ["condition blind rounds=2 hours=1", "word", "hours=1"],
  ["condition blind until=save", "noDc", ""],
  ["condition blind 3", "word", "3"],
  ["save 4 rounds=2", "noCondition", ""],
])("[[/%s]] names its mistake", (text, problem, word) => {
  expect(parseLink(text)).toEqual({ kind: "broken", problem, word });
});

test("a treasure link adds up its coins, and counts each item by the number before it", () => {
  expect(parseLink("treasure 14 gp 3 Item.a 5 sp Compendium.my-pack.gear.Item.b 1 gp").cache).toEqual({
    coins: { gp: 15, sp: 5, cp: 0 },
    things: [
      { uuid: "Item.a", quantity: 3 },
      { uuid: "Compendium.my-pack.gear.Item.b", quantity: 1 },
    ],
  });
});

test.each([
  ["", ""],
  ["gp", "gp"],
  ["14", "14"],
  ["14 gold", "gold"],
  ["0 gp", "0"],
  ["2 3 gp", "3"],
  ["1.5 gp", "1.5"],
])("the treasure “%s” is refused for “%s”", (words, word) => {
  expect(parseLink(`treasure ${words}`)).toEqual({ kind: "broken", problem: "treasure", word });
});
