import { expect, test } from "vitest";
import { fromRoot, readText } from "../../../tools/files.ts";
import { odds } from "./support.js";

const PAGE = "docs/odds.md";
const EXAMPLE = /^\$ pennetra odds (.*)\n[^$`]*/gm;

test("the manual's tables are what the command prints (run with -u to write them)", async () => {
  const page = readText(PAGE);
  const printed = [];
  for (const [, line] of page.matchAll(EXAMPLE)) printed.push(await odds(line));
  expect(printed.length).toBeGreaterThan(5);
  const fresh = page.replace(EXAMPLE, (example, line) => {
    const gap = example.endsWith("\n\n") ? "\n" : "";
    return `$ pennetra odds ${line}\n${printed.shift()}\n${gap}`;
  });
  await expect(fresh).toMatchFileSnapshot(fromRoot(PAGE));
});
