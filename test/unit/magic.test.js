import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { forecast } from "../../src/rules/forecast/index.ts";
import { readPower } from "../../src/rules/powers/read-power.ts";
import { filesUnder, readText } from "../../tools/files.ts";
import { encounter, gear, wielding } from "./forecast/support.js";

const PACK = filesUnder("packs/magic").map((file) => parse(readText(file)));
const powersOf = ({ name, system }) => system.powers.map((stored) => readPower(stored, name));

describe("the magic items", () => {
  test("are 24 besides the potions, each with a price, a picture of its own and a power that the rules play", () => {
    expect(PACK.filter(({ folder }) => folder !== "Potions")).toHaveLength(24);
    expect(new Set(PACK.map(({ icon }) => icon)).size).toBe(PACK.length);
    const works = (item) => powersOf(item).some(({ effects }) => effects.some(({ kind }) => kind !== "text"));
    expect(PACK.filter((item) => !(item.system.price > 0 && works(item)))).toEqual([]);
  });

  test("don't name a secret power where a player reads", () => {
    const tells = (item) =>
      powersOf(item).some(
        ({ secret, name }) => secret && `${item.name} ${item.system.description}`.includes(name),
      );
    expect(PACK.filter(tells)).toEqual([]);
  });
});

test("the forecast throws as many flasks as there are, and has them again for the next fight", () => {
  // A flask always hits and kills, and nothing else can hurt these foes.
  const flask = { item: "flask", properties: ["ranged", "singleUse"], damageType: "fire", flatDamage: 50 };
  const onlyFire = { multiplier: 0, tags: ["fire"], allBut: true, circumstance: "", stopsOthers: false };
  const winsWith = (flasks) =>
    forecast(
      encounter({
        ruleset: "simple",
        morale: false,
        party: {
          hp: 60,
          routines: [wielding(flask)],
          traits: { belongings: [gear("flask", "weapon", flasks)] },
        },
        foes: { count: 3, defense: 1, protection: { weaknesses: [onlyFire] } },
      }),
    ).win.value;
  expect([winsWith(2), winsWith(3)]).toEqual([0, 1]);
});
