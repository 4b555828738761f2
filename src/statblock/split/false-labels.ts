import { bracketDepth } from "../text.ts";
import type { Label } from "./vocabulary.ts";

const OPENS_BLOCK =
  /^(?=[^)]*\b(?:ac|(?:un)?armou?r(?:ed)?|def|str)\b)(?=[^)]*(?:\b|\d)(?:hd|hp|lvl?|level)\b)/i;
const REACH = 240;

/** Whether a label is in brackets that belong to the value before it: "AC 15 (armor 2)". */
export function isAside(text: string, label: Label, previous?: Label): boolean {
  if (!previous || label.start - previous.end > REACH) return false;
  const between = text.slice(previous.end, label.start);
  if (bracketDepth(between) <= 0 || (label.startsLine && label.marked)) return false;
  const opening = previous.end + Math.max(between.lastIndexOf("("), between.lastIndexOf("["));
  const inside = text.slice(opening + 1, opening + REACH);
  return /^[^([]*[)\]]/.test(text.slice(label.start, opening + REACH)) && !OPENS_BLOCK.test(inside);
}

/** Whether a label's word is part of a title: "Attack Dog", "Animated Armor", "Dungeon Level 2". */
export function isInName(
  text: string,
  { key, start, end, marked }: Pick<Label, "key" | "start" | "end" | "marked">,
  previousEnd = 0,
): boolean {
  const before = text.slice(Math.max(previousEnd, start - 80), start);
  const after = text.slice(start, start + 80);
  if (key === "level")
    return /(?:^ *#+ [^\n\d]*|dungeon )$/i.test(before.slice(before.lastIndexOf("\n") + 1));
  if (key === "ac") {
    const endsTitle =
      /^armou?r *\n/i.test(after) ||
      (!/^ac\b/i.test(after) && /^\d+ ?h[pd]\b/i.test(text.slice(end, end + 8)));
    return (
      endsTitle &&
      /(?:^|\n)[ #•]*\p{L}[\p{L} ]* $/u.test(before) &&
      (previousEnd === 0 || before.includes("\n"))
    );
  }
  const opensParagraph = /(?:\n\s*\n|#)[ •]*$/.test(before) || (previousEnd === 0 && /^[\s•]*$/.test(before));
  const titleLine = /^\p{L}+\.? \p{L}[\p{L} ']{1,40}(?::|\([^d]|\n)/u.test(after);
  return !marked && opensParagraph && titleLine && /^(?:attack|damage|speed|special|mr|al)\b/i.test(after);
}
