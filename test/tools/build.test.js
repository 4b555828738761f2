import { execFileSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { bundleSystem } from "../../tools/build/bundles.ts";
import { mergeTopics } from "../../tools/build/language.ts";
import { releaseUrls } from "../../tools/build/manifest.ts";
import { runStep } from "../../tools/build/step.ts";
import { filesUnder, readBytes, readJson, readText } from "../../tools/files.ts";
import { missingImages } from "../../tools/icons/build.ts";
import { credits } from "../../tools/icons/credits.ts";
import { pictureFile, picturesIn } from "../../tools/icons/mentions.ts";
import { tempFolder } from "./temp.js";

test("a step runs again only when its input or its output has changed", async () => {
  const folder = tempFolder({ "in.txt": "one" });
  const [input, output] = [`${folder}/in.txt`, `${folder}/out.txt`];
  const step = {
    name: "copy",
    inputs: [input],
    outputs: [output],
    run: async () => writeFileSync(output, "x"),
  };
  const run = () => runStep(step, folder);

  expect([await run(), await run()]).toEqual([true, false]);
  writeFileSync(input, "two");
  expect([await run(), await run()]).toEqual([true, false]);
  rmSync(output);
  expect([await run(), await run()]).toEqual([true, false]);
});

test("the bundle keeps class names, and loads chunks and workers relative to itself", async () => {
  const folder = tempFolder({
    "package.json": '{"type":"module"}',
    "one.ts": "export class CheckRoll {}",
    "later.ts": 'import { CheckRoll } from "./one.ts"; export class LateSheet extends CheckRoll {}',
    "worker.ts": 'postMessage("from the worker");',
    "main.ts": `import { CheckRoll as First } from "./one.ts";
      class CheckRoll {}
      export const names = async () => [First.name, CheckRoll.name, (await import("./later.ts")).LateSheet.name];
      export const work = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });`,
  });
  await bundleSystem(`${folder}/main.ts`, `${folder}/out`);
  const script = `globalThis.Worker = class { constructor(url) { this.url = String(url); } };
    const built = await import(${JSON.stringify(pathToFileURL(`${folder}/out/pennetra.js`))});
    console.log(JSON.stringify([await built.names(), built.work().url]));`;
  const [names, worker] = JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script]));

  expect(names).toEqual(["CheckRoll", "CheckRoll", "LateSheet"]);
  expect(worker).toContain("/out/chunks/");
  expect(existsSync(new URL(worker))).toBe(true);
  expect(filesUnder(`${folder}/out`).filter((file) => readText(file).includes("class extends"))).toHaveLength(
    1,
  );
});

describe("language files", () => {
  test("merge at every depth, dotted keys too", () => {
    expect(mergeTopics({ a: '{"P":{"A":"1"}}', b: '{"P":{"B.C":"2"}}' })).toEqual({
      P: { A: "1", B: { C: "2" } },
    });
  });

  test.each([
    [{ a: '{"P":{"A":"1"}}', b: '{"P.A":"2"}' }, "P.A is defined in both a and b"],
    [
      { a: '{"P":{"A":{"B":"1"}}}', b: '{"P":{"A":"2"}}' },
      "P.A is a string in b, and a prefix of P.A.B in a",
    ],
    [{ a: '{"A":"1",\n"A":"2"}' }, "a: the key on line 2 is defined twice"],
    [{ a: '{"A":["1"]}' }, "a: A must be a string or an object"],
  ])("refuse %j", (topics, message) => {
    expect(() => mergeTopics(topics)).toThrow(message);
  });
});

describe("pictures", () => {
  test("are found in paths, style sheets and calls", () => {
    const text = 'systems/pennetra/tokens/ogre.112233.svg url("../icons/axe.svg") icon("bow") x.icon("no")';
    expect(picturesIn(text).map(pictureFile)).toEqual([
      "tokens/ogre.112233.svg",
      "icons/axe.svg",
      "icons/bow.svg",
    ]);
  });

  test("need an artist, and must exist", () => {
    const artists = new Map([["axe", "lorc"]]);
    expect(credits(["axe", "axe"], artists)).toContain("**lorc**: axe\n");
    expect(() => credits(["axe", "bow"], artists)).toThrow("No artist for bow");
    expect(missingImages('"img": "systems/pennetra/assets/nowhere.webp"')).toEqual(["assets/nowhere.webp"]);
  });
});

test("a release's URLs follow the repository and the tag", () => {
  expect(releaseUrls("https://github.com/a/b@v1.2.3", "1.2.3")).toMatchObject({
    manifest: "https://github.com/a/b/releases/latest/download/system.json",
    download: "https://github.com/a/b/releases/download/v1.2.3/pennetra.zip",
  });
  expect(() => releaseUrls("https://github.com/a/b@v2.0.0", "1.2.3")).toThrow(
    "package.json has version 1.2.3",
  );
});

test("the zip holds all that the manifest names, the licences and the credits, and no template.json", () => {
  const files = Object.keys(unzipSync(readBytes("dist/pennetra.zip")));
  const { esmodules, styles, languages, packs } = readJson("dist/system/system.json");
  const named = [
    ...esmodules,
    styles[0].src,
    languages[0].path,
    ...packs.map(({ path }) => `${path}/CURRENT`),
  ];
  expect(files).toEqual(
    expect.arrayContaining([...named, "system.json", "LICENSE", "CREDITS.md", "fonts/OFL.txt"]),
  );
  expect(files.filter((file) => /template\.json$|\/LOG$/.test(file))).toEqual([]);
});
