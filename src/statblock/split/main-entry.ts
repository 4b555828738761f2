import { isPageHeading } from "./title.ts";

const LONGEST = 12_000;
const HEADING = /^ {0,8}(#+) (.*)/gm;

/** For each Markdown heading, by where it starts, the text that opens the section above it. */
export function mainEntriesOf(plain: string, blockStarts: ReadonlySet<number>): Map<number, string> {
  const headings = [...plain.matchAll(HEADING)];
  const entries = new Map<number, string>();
  const open: { depth: number; text: string }[] = [];
  for (const [at, { index, 1: marks = "", 2: title = "" }] of headings.entries()) {
    while ((open.at(-1)?.depth ?? 0) >= marks.length) open.pop();
    entries.set(index, open.at(-1)?.text ?? "");
    const isKind = !blockStarts.has(index) && !isPageHeading(title.trim());
    const end = Math.min(index + LONGEST, headings[at + 1]?.index ?? plain.length);
    open.push({ depth: marks.length, text: isKind ? plain.slice(index, end) : "" });
  }
  return entries;
}

/** Without headings, a block that says "see main entry" means whatever stands above it. */
export function textAbove(plain: string, start: number, prose: string): string {
  return /see main entry/i.test(prose) ? plain.slice(Math.max(0, start - LONGEST), start) : "";
}
