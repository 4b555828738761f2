import path from "node:path";
import { Marked } from "marked";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { exists, filesUnder, readText } from "../../tools/files.ts";
import { slugOf } from "../../tools/packs/ids.ts";

const PAGES = filesUnder("docs").filter((file) => file.endsWith(".md"));
const FILES = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md", ...PAGES];
const marked = new Marked();

function tokensOf(file, ...types) {
  const found = [];
  void marked.walkTokens(marked.lexer(readText(file)), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

const anchors = new Map(
  FILES.map((file) => [file, tokensOf(file, "heading").map(({ text }) => slugOf(text))]),
);

const links = FILES.flatMap((from) =>
  tokensOf(from, "link", "image")
    .filter(({ href }) => !/^[a-z]+:/.test(href))
    .map(({ href }) => {
      const [target, anchor] = href.split("#");
      return { from, href, anchor, to: target ? path.posix.join(path.posix.dirname(from), target) : from };
    }),
);

test("every link and picture leads to a file, and to a heading that is in it", () => {
  expect(links.length).toBeGreaterThan(100);
  const dead = links.filter(
    ({ to, anchor }) => !exists(to) || (anchor && !anchors.get(to)?.includes(anchor)),
  );
  expect(dead.map(({ from, href }) => `${from}: ${href}`)).toEqual([]);
});

test("the README lists every page, and every picture is shown somewhere", () => {
  const listed = links.filter(({ from }) => from === "README.md").map(({ to }) => to);
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([]);
  expect(filesUnder("docs/images").filter((image) => !links.some(({ to }) => to === image))).toEqual([]);
});

test("every page that the code names is there", () => {
  const code = ["src", "lang", "cli", "bench"].flatMap((folder) => filesUnder(folder));
  const named = code.flatMap((file) => readText(file).match(/docs\/[\w-]+\.md/g) ?? []);
  expect(named).toContain("docs/api.md");
  expect(named.filter((page) => !PAGES.includes(page))).toEqual([]);
});

test("the rules journal keeps the pages that worlds link to, whose ids come from their names", () => {
  const { pages } = parse(readText("packs/rules/rules.yaml"));
  const names = pages
    .map((page) => (typeof page === "string" ? { file: page, split: [] } : page))
    .flatMap(({ file, split }) => [tokensOf(file, "heading")[0].text, ...split]);
  const released = [
    ["Player reference", "Playing", "The round", "Gear in a fight", "Characters", "Classes", "Spells"],
    ["Powers and conditions", "Exploring", "Treasure", "Challenges", "Dodge & Parry"],
    ["Running the game", "Running a fight"],
  ].flat();
  expect(names).toEqual(expect.arrayContaining(released));
});
