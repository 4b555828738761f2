import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesUnder, fromRoot } from "../../tools/files.ts";

const read = (file) => readFileSync(fromRoot(file), "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, first]) => first);

function keysOf(tree, prefix = "") {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? [prefix + name] : keysOf(value, `${prefix}${name}.`),
  );
}

const KEYS = filesUnder("lang/en").flatMap((file) => keysOf(JSON.parse(read(file)).PENNETRA ?? {}));
const SOURCE = ["src", "cli", "templates"]
  .flatMap((folder) => filesUnder(folder))
  .map(read)
  .join("\n");

/** A key that is put together, such as `Size.${size}`, has a hole for each part that varies. */
function patternOf(template) {
  return new RegExp(
    `^${template
      .replaceAll(/\$\{[^}]*\}/g, "*")
      .replaceAll(".", "\\.")
      .replaceAll("*", "(.+)")}$`,
  );
}

/** Keys that the source names in full, or by a pattern that nothing fits. The practice table catches the rest as they are asked for. */
function missing(keys, source) {
  const asked = found(source, /\b(?:t|warn|inform)\(\s*"([A-Z][^"]+)"/g);
  const named = found(source, /["']PENNETRA\.([\w.-]+)["']/g);
  const built = found(source, /(?:\b(?:t|warn|inform)\(\s*`|`PENNETRA\.)([A-Z][^`]*\$\{[^`]*)`/g);
  return [
    ...asked.filter((key) => !keys.includes(key)),
    ...named.filter((name) => !keys.some((key) => `${key}.`.startsWith(name.replace(/\.?$/, ".")))),
    ...built.filter((template) => !keys.some((key) => patternOf(template).test(key))),
  ];
}

/** A key is in use if the source names it, or has its pattern and every word that fills the holes. */
function unused(keys, source) {
  const words = new Set(found(source, /(\w+)/g));
  const named = new Set(found(source, /["'`](?:PENNETRA\.)?([A-Z][\w.-]*)(?=["'`])/g));
  const prefixes = found(source, /(?:["'`]PENNETRA\.|\bwords: ")([A-Z][\w.]*?)\.?["'`]/g);
  const patterns = [
    ...found(source, /`(?:PENNETRA\.)?([A-Z]\w*\.[\w.]*\$\{[^`]*)`/g),
    ...found(source, /"([A-Z][\w.]*\.\*[\w.]*)"/g),
    ...prefixes.map((prefix) => `${prefix}.*`),
  ].map(patternOf);
  const isKnown = (hole) => hole.split(/[.-]/).every((word) => words.has(word));
  return keys.filter(
    (key) => !named.has(key) && !patterns.some((pattern) => pattern.exec(key)?.slice(1).every(isKnown)),
  );
}

test("no key is missing", () => {
  expect(missing(KEYS, SOURCE)).toEqual([]);
});

test("no key is unused", () => {
  expect(unused(KEYS, SOURCE)).toEqual([]);
});

test("both searches find what is planted for them", () => {
  const source = 't("A.one"); t("A.lost"); t(`B.${red}`); t(`C.${x}`); {{localize "PENNETRA.D.lost"}}';
  const keys = ["A.one", "A.spare", "B.red", "B.blue"];
  expect(missing(keys, source)).toEqual(["A.lost", "D.lost", "C.${x}"]);
  expect(unused(keys, source)).toEqual(["A.spare", "B.blue"]);
});
