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
])("[[/%s]] names its mistake", (text, problem, word) => {
  expect(parseLink(text)).toEqual({ kind: "broken", problem, word });
});
