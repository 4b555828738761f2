import { describe, expect, test } from "vitest";
import { MAX_BLOCKS, MAX_BYTES, splitBlocks } from "../../../src/statblock/index.ts";
import { SAMPLES } from "./samples.js";
import { convertAll, said } from "./support.js";

const ALL = Object.values(SAMPLES).flat();
const NAMED = ALL.filter(([, reading]) => !reading.startsWith("-"));
const read = (text) => convertAll(text).map(said);

describe.each(Object.entries(SAMPLES))("%s", (_, samples) => {
  test.each(samples.map(([text, reading]) => [reading, text]))("%s", (reading, text) => {
    expect(read(text)).toEqual([reading]);
  });
});

const wrapAt = (width) => (text) =>
  /[|\t#<]|^Name,/.test(text) ? text : text.replace(new RegExp(`(.{${width},}?) +`, "g"), "$1\n");

test.each([
  ["upper case", (text) => text.toUpperCase()],
  ["lower case", (text) => text.toLowerCase()],
  ["a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
  ["a block quote", (text) => text.replace(/^/gm, "> ")],
  ["a title above", (text) => `Appendix B: New Monsters\n\n${text}`],
  ["wrapping at 30 columns", wrapAt(30)],
  ["wrapping at 50 columns", wrapAt(50)],
  ["wrapping at 70 columns", wrapAt(70)],
])("reads the same with %s", (_, change) => {
  const got = NAMED.map(([text]) => read(change(text)).join(" and ").toLowerCase());
  expect(got).toEqual(NAMED.map(([, reading]) => reading.toLowerCase()));
});

test.each(["Attack Dog", "Animated Armor", "Mr. Stubble", "Al the Grim", "Speed Demon", "Will o' Wisp"])(
  "the name %s is not taken for a label",
  (name) => {
    const numbers = "4 HP, 1 Armor, 8 STR, club (d6)";
    const page = `${name}: ${numbers}\n\n${name}\n${numbers}\n\n## Dungeon Level 2\n\n### ${name}\n${numbers}`;
    expect(read(page)).toEqual(Array(3).fill(`${name} | - | 1 | 4 | - | 1 club 3.5`));
  },
);

describe("a page", () => {
  const prose =
    "The cellar is damp. Attacks from above do no damage, and the chief has 3 HD and an AC of 4.\n" +
    "Each head is LV 2, AC 15, HP 11, and can bite. They move at night.";

  test.each([
    ["blank lines", "\n\n"],
    ["prose", `\n\n${prose}\n\n`],
  ])("with %s between its blocks gives each of them", (_, between) => {
    expect(read(NAMED.map(([text]) => text).join(between))).toEqual(NAMED.map(([, it]) => it));
  });

  test("may hold several blocks in one sentence", () => {
    const text = "In the hall are 2 ogres (AC 5, HD 4, #AT 1, D 1-10) and 6 orcs (AC 6, HD 1, #AT 1, D 1-8).";
    expect(read(text)).toEqual(["ogres | 4 | d5 | - | - | 1 - 5.5", "orcs | 1 | d6 | - | - | 1 - 4.5"]);
  });

  test("on one line loses no attack between its blocks", () => {
    expect(read("Imp: AC 12, HD 1, Att claw (1d4), bite (1d6). Hob: AC 13, HD 2, Att club (1d6).")).toEqual([
      "Imp | 1 | a12 | - | - | 1 claw 2.5, 1 bite 3.5",
      "Hob | 2 | a13 | - | - | 1 club 3.5",
    ]);
  });

  test("keeps a table's rows with a bad or a wrapped cell, and skips its total", () => {
    expect(read('Name,HD,AC,Att\nImp,n/a,12,1d4\n"Grey\nHob",2,13,1d6\nTotal,2,25,')).toEqual([
      "Imp | - | a12 | - | - | 1 - 2.5",
      "Grey Hob | 2 | a13 | - | - | 1 - 3.5",
    ]);
  });

  test("keeps each block's own text, as it was pasted", () => {
    const first = "## **Imp** ½\r\nAC 7 [12], HD 1, Att fork (1d4)\r\n\r\nHates <b>bells</b>.";
    const second = "## Hob\r\nAC 6 [13], HD 2, Att club (1d6)";
    const page = `Introduction.\r\n\r\n${first}\r\n\r\n${second}\r\n\r\n## Treasure\r\nNone.`;
    expect(convertAll(page).map(({ original }) => original)).toEqual([first, second]);
  });

  test("of prose alone has no blocks", () => {
    expect(splitBlocks(prose)).toEqual({ refusal: "noBlocks" });
    expect(splitBlocks("")).toEqual({ refusal: "noBlocks" });
  });
});

test("the limits are exact", () => {
  const block = "Imp: AC 12, HD 1\n";
  expect(splitBlocks(block.repeat(MAX_BLOCKS)).blocks).toHaveLength(MAX_BLOCKS);
  expect(splitBlocks(block.repeat(MAX_BLOCKS + 1))).toEqual({ refusal: "tooManyBlocks" });
  expect(splitBlocks(block.padEnd(MAX_BYTES)).blocks).toHaveLength(1);
  expect(splitBlocks(`${block.padEnd(MAX_BYTES - 1)}é`)).toEqual({ refusal: "tooLarge" });
});
