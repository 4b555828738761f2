import { beforeAll, describe, expect, test } from "vitest";
import { filesUnder, readBytes, readJson, write, writeJson } from "../../tools/files.ts";
import { generatedFiles } from "../../tools/generated.ts";
import { readManifest } from "../../tools/manifest.ts";
import { loadModels } from "../../tools/models.ts";
import { compile } from "../../tools/packs/build.ts";
import { expandSources } from "../../tools/packs/expand.ts";
import { idOf } from "../../tools/packs/ids.ts";
import { readSources } from "../../tools/packs/source.ts";
import { tempFolder } from "./temp.js";

const AXE = "name: Axe\ntype: weapon\nicon: wood-axe\n";
const IMP = "name: Imp\ntype: monster\nicon: imp\n";
const AXE_UUID = `Compendium.pennetra.weapons.Item.${idOf("weapons/axe")}`;
const manifest = readManifest();
let models;

beforeAll(async () => {
  models = await loadModels();
});

/** Expands the given files beside an axe and an imp. `DIR` in them stands for their folder. */
function expand(files) {
  const folder = tempFolder();
  const all = { "weapons/axe.yaml": AXE, "monsters/imp.yaml": IMP, ...files };
  for (const [name, text] of Object.entries(all)) write(`${folder}/${name}`, text.replaceAll("DIR", folder));
  return expandSources(readSources(manifest.packs, folder), models, manifest);
}

test("the generated files follow the data models and the packs (run npm run generate)", async () => {
  for (const [file, content] of Object.entries(await generatedFiles()))
    expect(readJson(file)).toEqual(content);
});

test("ids never change", () => {
  expect(idOf("weapons/sword")).toBe("nFRpELDGHbCBKCvo");
});

test.each([
  [`${AXE}system: { penetraton: 8 }`, "system.penetraton is not in the data model"],
  [`${AXE}system: { count: 99 }`, "system.count is 99, but would be stored as 12"],
  [`${AXE}system: { penetration: 7 }`, /penetration/],
  [`${AXE}system: { powers: [{ on: hti }] }`, 'system.powers.0.on: "hti" is not one of: use, hit'],
  [`${AXE}system: { powers: [{}, { sav: 4 }] }`, 'system.powers.1: There is no field "sav"'],
  [`${AXE}system: { powers: [{ effects: [{ kind: heal, formula: lots }] }] }`, '"lots" is not a formula'],
  [`${AXE}sytem: {}`, "unknown key sytem"],
  [`${AXE}system: { description: "@[weapons/none]" }`, "dead link to weapons/none"],
  [`${AXE}system: { description: "[x](none.yaml)" }`, /dead link to .*none\.yaml/],
  [`${AXE}system: { description: "@UUID[${AXE_UUID}x]" }`, `dead link to ${AXE_UUID}x`],
  ["name: Axe\ntype: axe\nicon: wood-axe", "type must be one of weapon"],
  ["name: Axe\ntype: weapon", "needs an icon"],
])("refuses %j, naming the file", (yaml, message) => {
  expect(() => expand({ "weapons/bad.yaml": yaml })).toThrow(message);
  expect(() => expand({ "weapons/bad.yaml": yaml })).toThrow("weapons/bad.yaml");
});

test("refuses a file that would be left out", () => {
  expect(() => expand({ "weapons/axe.yml": AXE })).toThrow("name it PACK/SLUG.yaml");
  expect(() => expand({ "wepons/axe.yaml": AXE })).toThrow("no pack named wepons");
});

test("Markdown and links go into HTML fields only", () => {
  const yaml = `${IMP}system: { description: "**Fears** @[weapons/axe] and [it](../weapons/axe.yaml)", concept: "*x*" }`;
  const { system } = expand({ "monsters/imp.yaml": yaml }).get("monsters/imp");
  expect(system.description).toBe(
    `<p><strong>Fears</strong> @UUID[${AXE_UUID}]{Axe} and @UUID[${AXE_UUID}]{it}</p>`,
  );
  expect(system.concept).toBe("*x*");
});

test("an actor's copied items take its changes and keep their ids when reordered", () => {
  const entries = ["weapons/axe", "{ from: weapons/axe, name: Big Axe, system: { damageDie: 8 } }"];
  const items = (list) =>
    expand({ "monsters/imp.yaml": `${IMP}items: [${list.join()}]` }).get("monsters/imp").items;
  const [plain, big] = items(entries);
  expect([plain.system.damageDie, big.system.damageDie, big._stats.compendiumSource]).toEqual([
    6,
    8,
    AXE_UUID,
  ]);
  expect(items(entries.toReversed()).map((item) => item._id)).toEqual([big._id, plain._id]);
});

test("a table's results must cover its formula", () => {
  const table = (weight) =>
    `name: T\nicon: imp\nformula: 2d2\nresults: [Quiet, { document: monsters/imp, weight: ${weight} }]`;
  expect(expand({ "tables/t.yaml": table(2) }).get("tables/t").results).toMatchObject([
    { type: "text", description: "<p>Quiet</p>", range: [2, 2] },
    { type: "document", name: "Imp", range: [3, 4], documentUuid: expect.stringContaining("monsters.Actor") },
  ]);
  expect(() => expand({ "tables/t.yaml": table(1) })).toThrow(
    "2d2 rolls 2 to 4, but the results cover 2 to 3",
  );
});

describe("a journal from a Markdown file", () => {
  const journal = (link, split = "true") => ({
    "rules/book.yaml": `name: Book\npages: [{ file: DIR/rules/book.md, split: ${split} }]`,
    "rules/book.md": `# Start\n\nSee [that](${link}).\n\n![shot](shot.png)\n\n## Hits\n\n### Triple Hits\n\nThree.\n`,
  });

  test("has a page for each heading, with links to the page that holds their target", () => {
    const { pages } = expand(journal("#triple-hits")).get("rules/book");
    expect(pages.map((page) => page.name)).toEqual(["Start", "Hits"]);
    expect(pages[0].text.content).toMatch(
      new RegExp(`^<p>See @UUID\\[.*JournalEntryPage.${pages[1]._id}]{that}.</p>$`),
    );
  });

  test("splits only at the headings listed, and refuses one that isn't there", () => {
    const pagesOf = (split) => expand(journal("#hits", split)).get("rules/book").pages;
    expect(pagesOf("[Hits]").map((page) => page.name)).toEqual(["Start", "Hits"]);
    expect(pagesOf("[]").map((page) => page.name)).toEqual(["Start"]);
    expect(() => pagesOf("[Misses]")).toThrow(/no ## heading "Misses"/);
  });

  test("refuses a link to a heading that isn't there", () => {
    expect(() => expand(journal("#misses"))).toThrow(/dead link to .*#misses/);
  });
});

describe("compiling", () => {
  const SCENE = `name: Cave
walls: [{ c: [0, 0, 100, 0] }]
notes: [{ x: 1, y: 1, entryId: "id:weapons/axe" }]
tokens: [{ from: monsters/imp, x: 100, y: 200 }]`;

  test("keeps every embedded document, and gives the same bytes twice", async () => {
    const scene = expand({ "scenes/cave.yaml": SCENE }).get("scenes/cave");
    expect(scene.tokens[0]).toMatchObject({
      name: "Imp",
      actorId: idOf("monsters/imp"),
      actorLink: false,
      y: 200,
    });
    const folder = tempFolder();
    writeJson(`${folder}/in/cave.json`, scene);
    for (const pack of ["a", "b"]) await compile(`${folder}/in`, `${folder}/${pack}`);
    expect(filesUnder(`${folder}/a`).map(readBytes)).toEqual(filesUnder(`${folder}/b`).map(readBytes));
  });

  test("notices a document that the compiler skipped", async () => {
    const folder = tempFolder();
    writeJson(`${folder}/in/keyless.json`, { _id: idOf("keyless") });
    await expect(compile(`${folder}/in`, `${folder}/out`)).rejects.toThrow(
      "reads back 0 documents, but 1 went in",
    );
  });
});
