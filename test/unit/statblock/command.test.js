import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Command } from "commander";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { addConvertCommand } from "../../../cli/convert.ts";

const IMP = "Café Imp: AC 6, HD 1–1, Att 2 × claw (1d6), ML 7";
let folder;

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), "pennetra-convert-"));
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

async function convert(contents, ...flags) {
  const file = path.join(folder, "blocks.txt");
  if (contents !== null) writeFileSync(file, contents);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  vi.spyOn(console, "error").mockImplementation(() => {});
  const program = new Command();
  addConvertCommand(program);
  await program.parseAsync(["convert", file, ...flags], { from: "user" });
  return log.mock.lastCall[0];
}

test("prints a table with the warnings under each monster", async () => {
  expect((await convert(IMP)).split("\n")).toEqual([
    "Name      Level  HP  Defense  Morale  Attacks (Penetration/Damage/flat)",
    "Café Imp  0      3   2        7       2 × claw d6/d4/3",
    "  ! AC 6 could be ascending or descending. It was read as descending.",
  ]);
});

test("--json gives what was read, and --ac settles a doubtful AC", async () => {
  const [{ read, monster, warnings }] = JSON.parse(await convert(IMP, "--json", "--ac", "ascending"));
  expect(read).toEqual({
    name: "Café Imp",
    level: 1,
    acAscending: 6,
    acDescending: null,
    armor: null,
    hp: null,
    morale: 7,
    attacks: [{ name: "claw", count: 2, averageDamage: 3.5 }],
  });
  expect([monster.defense, warnings]).toEqual([1, []]);
});

test.each([
  ["Att bite (1d6), ML 15", { key: "moraleScaled", data: { morale: 15, scaled: 9 } }],
  ["Att tail (1d6 + knock down)", { key: "attackEffect", data: { name: "tail", effect: "knock down" } }],
  ["Att bite (1d6) or wail", { key: "attackNoDamage", data: { name: "wail" } }],
  ["Att bite (1d6 + poison) or breath"],
])("--json remarks on what was rescaled or left as text: %s", async (fields, ...remarks) => {
  const [{ warnings }] = JSON.parse(await convert(`Imp: AC 12, HD 2, ${fields}`, "--json"));
  expect(warnings).toMatchObject(remarks);
});

test("--json names the 5e damage that is left as text", async () => {
  const text =
    "Imp\nArmor Class 13\nHit Points 9 (2d8)\nChallenge 1\nHot Hide. Whoever touches it takes 3 (1d6) fire damage.";
  const [{ warnings }] = JSON.parse(await convert(text, "--json"));
  expect(warnings.find(({ key }) => key === "notConverted").data).toEqual({ text: "Hot Hide" });
});

test("--json lists every power and the hard lock, and --soften and --level answer for every block", async () => {
  const hydra =
    "Hydra: AC 12, HD 5 to 7, Att bite (1d6 + poison) or breath\n\nOnly harmed by silver or magic.";
  const [{ monster }] = JSON.parse(await convert(hydra, "--json"));
  expect(monster).toMatchObject({
    level: 5,
    harmedOnlyBy: ["silver", "magic"],
    attacks: [{ name: "bite", powers: ["Poison"] }],
    powers: [
      { name: "Poison", on: "hit", to: "other", save: { dc: 4, against: "poison" } },
      { name: "Breath", on: "use", effects: [{ kind: "damage", formula: "3d6", onSave: "half" }] },
    ],
    notes: [
      { name: "bite", count: 1, text: "poison" },
      { name: "breath", count: 1, text: "" },
    ],
  });
  expect((await convert(hydra, "--soften", "--level", "highest")).split("\n").slice(1)).toEqual([
    "Hydra  7      35  2        -       bite d10/d6/4",
    "  Powers: Poison, Breath",
    "  Defenses: × 0.5 from all but silver, magic",
  ]);
});

test.each([
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${IMP}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${IMP}`, "utf16le")],
  ["UTF-16BE", Buffer.from(IMP, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(IMP.replace("–", "\x96"), "latin1")],
])("reads %s", async (_, bytes) => {
  expect(await convert(bytes, "--json")).toBe(await convert(IMP, "--json"));
});

test("--out stays in its folder and overwrites nothing", async () => {
  const out = path.join(folder, "actors");
  await convert(`${IMP}\n${IMP}\n../../Up: AC 12, HD 1`, "--out", out);
  await convert(IMP, "--out", out);
  expect(readdirSync(out).sort()).toEqual(["cafe-imp-2.json", "cafe-imp-3.json", "cafe-imp.json", "up.json"]);
  expect(JSON.parse(readFileSync(path.join(out, "cafe-imp.json"), "utf8"))).toMatchObject({
    name: "Café Imp",
    type: "monster",
    system: { level: 0, defense: 2, morale: 7, sourceText: IMP },
    items: [
      {
        name: "Claw",
        type: "weapon",
        system: { count: 2, penetration: 6, damageDie: 4, flatDamage: 3 },
        _id: expect.stringMatching(/^\w{16}$/),
        effects: [],
      },
    ],
    // Import Data takes a file with no version to be from before version 10, and sets no token defaults.
    _stats: { coreVersion: "13.347" },
    prototypeToken: { name: "Café Imp", displayName: 30, displayBars: 40, bar1: { attribute: "hp" } },
  });
});

test.each([
  [/no such file/, null],
  [/No stat block found\. Looked for/, "Dear diary"],
  [/larger than 2 MB/, " ".repeat(3_000_000)],
  [/not plain text/, "%PDF-1.7"],
])("fails with %s", async (message, contents) => {
  await expect(convert(contents)).rejects.toThrow(message);
});
