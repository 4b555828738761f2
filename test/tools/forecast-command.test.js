import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { readEntry } from "../../cli/forecast/input.ts";
import { World } from "../../cli/forecast/world.ts";
import { forecast } from "../../src/rules/forecast/index.ts";
import { packEncounter } from "../../tools/pack-encounter.ts";

const folder = mkdtempSync(path.join(tmpdir(), "pennetra-forecast-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** The built command, run from another folder. */
const run = (...words) =>
  promisify(execFile)(process.execPath, [path.resolve("dist/cli/pennetra.js"), "forecast", ...words], {
    cwd: folder,
  });

function file(name, contents) {
  writeFileSync(path.join(folder, name), contents);
  return path.join(folder, name);
}

const read = (data) => new World({}).read({ name: "Imp", type: "monster", ...data });

test("prints the forecast's own figures for names in any case, with counts", async () => {
  const sides = ["--party", "brenna THE shield", "--party", "Barbarian", "--foes", "2 ghoul"];
  const { stdout } = await run(...sides, "--ruleset", "simple", "--fights", "500", "--seed", "7", "--json");
  const party = { "characters/fighter": 1, "characters/barbarian": 1 };
  const fight = packEncounter({ party, foes: { "monsters/ghoul": 2 } }, { ruleset: "simple" });
  const { win, anyDown, rounds } = forecast(fight, { fights: 500, seed: 7 });
  expect(JSON.parse(stdout)).toMatchObject({
    win: win.value,
    anyDown: anyDown.value,
    rounds: rounds.value,
    fights: 500,
  });
});

test("plays a sparse file saved as UTF-16, and names what it leaves out", async () => {
  const hero = { name: "Zoë", type: "character", items: [{ name: "Taunt", type: "ability" }] };
  file("my hero.json", Buffer.from(`\uFEFF${JSON.stringify(hero)}`, "utf16le"));
  const { stdout } = await run("--party", "3 my hero.json", "--foes", "Goblin", "--fights", "100");
  expect(stdout).toMatch(/The party wins +\d+\.\d% ±[\s\S]*party +3 Zoë [\s\S]*Left out\n {2}Zoë: Taunt/);
});

test("a wrong name is refused, with those that are like it", async () => {
  await expect(run("--party", "Fighter", "--foes", "3 Ghouls")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(
      '"Ghouls" is neither an actor in the compendiums nor a file. Did you mean "Ghoul"',
    ),
  });
});

test.each([
  ["0 Ghoul", "whole number from 1 to 200"],
  ["1.5 Ghoul", "whole number"],
  [" ", "Name an actor"],
  [path.join(folder, "none.json"), "there is no such file"],
  [file("torn.json", '{"name": '), "is not JSON"],
  [file("list.json", "[]"), "must hold one actor"],
])("%s is refused", (entry, cause) => expect(readEntry(entry)).rejects.toThrow(cause));

test.each([
  [{ type: "npc" }, 'must be "character" or "monster", and is "npc"'],
  [{ items: {} }, "items must be a list"],
  [{ items: [{ name: "Wand", type: "spell" }] }, "spell"],
  [{ items: [{ name: "Zap", type: "ability", system: { powers: [{ on: "tuesday" }] } }] }, "Zap"],
])("the actor %j is refused", (data, cause) => expect(() => read(data)).toThrow(cause));

test("Active Effects count in either version's shape, and an ability's are given and not kept", () => {
  const key = "system.bonuses.defense";
  const [of13, of14] = [
    { changes: [{ key, mode: 2, value: "1" }] },
    { system: { changes: [{ key, type: "add", value: 2 }] } },
  ];
  const { profile, causes } = read({
    effects: [of13, of14, { ...of13, disabled: true }, { statuses: ["poisoned"] }],
    items: [
      { name: "Ward", type: "ability", effects: [of14] },
      { name: "Spare", type: "armor", system: { equipped: false }, effects: [of14] },
    ],
  });
  expect([profile.defenseBonus, causes.map(({ condition }) => condition)]).toEqual([3, ["poisoned"]]);
  expect(profile.traits.powers[0].power.effects).toMatchObject([{ kind: "bonus", key, amount: 2 }]);
});

test("the last release's actors are read, with their abilities as powers", () => {
  const { documents } = JSON.parse(readFileSync("test/worlds/format-1.json", "utf8"));
  const powers = documents.Actor.flatMap((actor) => new World({}).read(actor).profile.traits.powers);
  expect(powers.flatMap(({ power }) => power.effects.map(({ kind }) => kind))).toContain("heal");
});
