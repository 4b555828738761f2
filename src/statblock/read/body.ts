import { type Size, SIZES } from "../../rules/creature.ts";
import { phrases } from "../phrases.ts";
import type { Passage } from "../specials/passages.ts";
import { valueOf, type Block } from "../split/block.ts";
import { SIZE_LINE } from "../split/title.ts";

const MEASURE = /(\d{1,3})(?:'|[ -]f(?:ee|oo)?t\.?)[ -](?:(tall|high|in height)|long|in length)/i;
const NOT_ITS_BODY = phrases(
  "cone, line, cloud, tongue, tentacle*, tail, horn*, web*, room, pit, passage, tunnel*, queen*",
);
/** The tallest of each size, in feet. */
const HEIGHTS: [Size, number][] = [
  ["tiny", 1.5],
  ["small", 4],
  ["medium", 7.5],
  ["large", 12],
  ["huge", 25],
];
const UNDEAD = phrases(
  "all/other undead, is/are (an) undead, undead creature*/monster*/spirit*/corpse*/human*",
);

/** As printed, or else from the measure in its description. A long body counts for less than a tall one. */
export function readSize(block: Block, passages: Passage[]): Size | null {
  const word = SIZE_LINE.exec(block.plain)?.[1] ?? /^\w+/.exec(valueOf(block, "size") ?? "")?.[0];
  if (word) return SIZES.find((size) => size.startsWith(word.toLowerCase())) ?? null;
  const description = passages.filter(({ name, listed }) => !name && !listed).slice(0, 3);
  const words = [block.title.text, ...description.map(({ text }) => text)];
  const [, measure, tall] = MEASURE.exec(words.filter((text) => !NOT_ITS_BODY.test(text)).join(" ")) ?? [];
  if (!measure) return null;
  const feet = Number(measure) * (tall ? 1 : 0.8);
  return HEIGHTS.find(([, most]) => feet <= most)?.[0] ?? "gargantuan";
}

export function readTags(block: Block, passages: Passage[]): string[] {
  const isUndead =
    /\bundead\b/i.test(SIZE_LINE.exec(block.plain)?.[0] ?? "") ||
    passages.some(({ name, text, listed }) => /^un-?dead\b/i.test(listed ? text : name) || UNDEAD.test(text));
  return isUndead ? ["undead"] : [];
}
