import { plainText } from "../text.ts";
import type { Block } from "./block.ts";
import { takeTables } from "./columns.ts";
import { fieldOf, valueEnd } from "./fields.ts";
import { findLabels } from "./labels.ts";
import { findRuns, lastOf, type Run } from "./runs.ts";
import { findTitle } from "./title.ts";

export const MAX_BYTES = 2 * 1024 * 1024;
export const MAX_BLOCKS = 2000;
const LONGEST_NOTES = 12_000;

/** Each has a message under `PENNETRA.Statblock.Refusal`. */
export type Refusal = "tooLarge" | "tooManyBlocks" | "noBlocks";
export type Split = { blocks: Block[]; refusal?: never } | { blocks?: never; refusal: Refusal };

const NEXT_TOPIC =
  /^ {0,8}#+ +(?! |(?:bonus |legendary |lair |mythic )?actions|reactions|traits|attacks|abilities|special|description|combat|tactics)/im;

function blocksOf(runs: Run[], plain: string, original: string): Block[] {
  let floor = 0;
  const heads = runs.map((run, index) => {
    const title = findTitle(plain, floor, run[0].start);
    const nextStart = runs[index + 1]?.[0].start ?? plain.length;
    const nextLine = plain.slice(lastOf(run).end, nextStart).lastIndexOf("\n");
    const sharesLine = nextLine < 0 && index + 1 < runs.length;
    const limit = nextLine < 0 || index + 1 === runs.length ? nextStart : lastOf(run).end + nextLine;
    floor = sharesLine ? lastOf(run).end : valueEnd(plain, lastOf(run), limit, false);
    if (sharesLine) floor += /^[^.;)]{0,200}[.;)]/.exec(plain.slice(floor, nextStart))?.[0].length ?? 0;
    return { run, title, fieldsEnd: floor };
  });
  return heads.map(({ run, title, fieldsEnd }, index) => {
    const fields = run.map((label, at) => {
      const next = run[at + 1];
      return fieldOf(plain, label, valueEnd(plain, label, next?.start ?? fieldsEnd, next !== undefined));
    });
    const notes = plain.slice(fieldsEnd, heads[index + 1]?.title.start);
    const topic = notes.search(NEXT_TOPIC);
    const length = topic < 0 ? notes.length : topic;
    const end = fieldsEnd + Math.min(length, LONGEST_NOTES);
    return {
      title,
      fields,
      original: original.slice(title.start, end).trim(),
      plain: plain.slice(title.start, end),
      cut: length > LONGEST_NOTES,
    };
  });
}

/** Finds the stat blocks in any text, or says why it won't. The time is linear in the text. */
export function splitBlocks(text: string): Split {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES)
    return { refusal: "tooLarge" };
  const { rows, rest } = takeTables(plainText(text), text);
  const runs = findRuns(rest, findLabels(rest));
  const count = rows.length + runs.length;
  if (count === 0) return { refusal: "noBlocks" };
  if (count > MAX_BLOCKS) return { refusal: "tooManyBlocks" };
  const blocks = [...rows, ...blocksOf(runs, rest, text)];
  return { blocks: blocks.sort((one, other) => one.title.start - other.title.start) };
}
