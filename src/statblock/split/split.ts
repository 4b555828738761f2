import { plainText } from "../text.ts";
import type { Block } from "./block.ts";
import { takeTables } from "./columns.ts";
import { fieldsOf, valueEnd } from "./fields.ts";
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

/** Where a run's last value ends, leaving room for the name of the block that starts at `next`. */
function endOfFields(plain: string, run: Run, next: number | undefined): number {
  const last = lastOf(run);
  if (next === undefined) return valueEnd(plain, last, plain.length, false);
  const lastBreak = plain.slice(last.end, next).lastIndexOf("\n");
  if (lastBreak >= 0) return valueEnd(plain, last, last.end + lastBreak, false);
  const end = valueEnd(plain, last, next, false);
  if (end < next) return end + 1;
  const value = plain.slice(last.end, end);
  return last.end + (/^[^.;]*[.;]/.exec(value)?.[0].length ?? value.lastIndexOf(")") + 1);
}

function blocksOf(runs: Run[], plain: string, original: string): Block[] {
  const ends = runs.map((run, index) => endOfFields(plain, run, runs[index + 1]?.[0].start));
  const heads = runs.map((run, index) => ({
    run,
    title: findTitle(plain, ends[index - 1] ?? 0, run[0].start),
    fieldsEnd: ends[index] ?? plain.length,
  }));
  return heads.map(({ run, title, fieldsEnd }, index) => {
    const notes = plain.slice(fieldsEnd, heads[index + 1]?.title.start);
    const topic = notes.search(NEXT_TOPIC);
    const length = topic < 0 ? notes.length : topic;
    const end = fieldsEnd + Math.min(length, LONGEST_NOTES);
    return {
      title,
      ...fieldsOf(plain, run, fieldsEnd),
      original: original.slice(title.start, end).trim(),
      plain: plain.slice(title.start, end),
      cut: length > LONGEST_NOTES,
    };
  });
}

export function isTooLarge(text: string): boolean {
  let bytes = text.length;
  for (let index = 0; index < text.length && bytes <= MAX_BYTES; index++) {
    const code = text.charCodeAt(index);
    const isHalfOfPair = code >= 0xd800 && code <= 0xdfff;
    if (code >= 0x80) bytes += code < 0x800 || isHalfOfPair ? 1 : 2;
  }
  return bytes > MAX_BYTES;
}

/** Finds the stat blocks in any text, or says why it won't. The time is linear in the text. */
export function splitBlocks(text: string): Split {
  if (isTooLarge(text)) return { refusal: "tooLarge" };
  const { rows, rest } = takeTables(plainText(text), text);
  const runs = findRuns(rest, findLabels(rest));
  const count = rows.length + runs.length;
  if (count === 0) return { refusal: "noBlocks" };
  if (count > MAX_BLOCKS) return { refusal: "tooManyBlocks" };
  const blocks = [...rows, ...blocksOf(runs, rest, text)];
  return { blocks: blocks.sort((one, other) => one.title.start - other.title.start) };
}
