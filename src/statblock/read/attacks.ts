import { specialsNamed } from "../specials/mentions.ts";
import type { Block } from "../split/block.ts";
import type { LabelledText } from "../split/fields.ts";
import { ARMOR_WORD } from "../split/vocabulary.ts";
import { trimPunctuation, wordCount } from "../text.ts";
import type { Warn } from "../warnings.ts";
import { readActions } from "./actions.ts";
import { mergeRepeats, readList } from "./attack-list.ts";
import { hasDice } from "./damage.ts";
import { pairDamage } from "./pairing.ts";
import type { ReadAttack, Reading } from "./reading.ts";

const NOTHING = /^(?:none|nil|n\/a|no attacks?)\b|^0?$/i;
/** Attacks per rounds, as in "3/2". */
const RATE = /^(\d)\/([1-3])$/;
const SENTENCE_END = /(?<!\b(?:ft|vs|v|pts?|max|min|dmg|dam))\. (?![^(]*\))(?=\p{Lu})/u;
const TOTAL_FIRST = /^(\d{1,2})(?:(?: or |-| to )\d{1,2})? ?(?:\(([^()]*\p{L}{3}[^()]*)\)$|: ?(.+))/iu;
/** Between routines that each give their total first: "3 (2 claws, bite) or 1 (breath)". */
const NEXT_ROUTINE = /(?<=\p{L}\)) or (?=\d{1,2} ?\(?(?:\d )?\p{L}{3})/u;
const OWN_VALUE = new RegExp(
  `^(?:as |like )?(?:-?[\\d½⅓¼⅛¾/+-]+(?:d\\d+(?: ?[+-] ?\\d+)?)?(?: ?hp\\b)?|${ARMOR_WORD})` +
    `(?: ?(?:\\+|and|&) ?shield)?(?: ?[([][^()[\\]]*[)\\]])*`,
  "i",
);
/** Up to the last rate with its feet a round in brackets, or else all of it. */
const OWN_SPEED = /^.*\d' ?\)|^.*/;
// A save such as "F6" follows the damage in the tersest blocks.
const TERSE_SAVE = / (?:[FCTEH]|MU?)\d{1,2}\b.*| NM\b.*/i;

/** "3 (2 claws, bite)" gives its total first, and "2 (claws)" gives only that. */
function readCounted(list: string, keepHighest: boolean): ReadAttack[] {
  const [, total, inBrackets, afterColon] = TOTAL_FIRST.exec(list) ?? [];
  const inner = inBrackets ?? afterColon;
  if (!inner || /^see |\/round/i.test(inner)) return readList(list, { keepHighest });
  const attacks = readList(inner, { keepHighest });
  if (attacks.every(({ name }) => name === null)) return readList(list, { keepHighest });
  const together = attacks.filter(({ routine }) => routine === 0);
  const missing = Number(total) - together.reduce((sum, { count }) => sum + count, 0);
  const plural = together.length === 1 ? together[0] : together.find(({ name }) => /s$/i.test(name ?? ""));
  if (plural && missing > 0) plural.count += missing;
  return total === "1" ? attacks.map((attack, routine) => ({ ...attack, routine })) : attacks;
}

function readRoutines(list: string, keepHighest: boolean): ReadAttack[] {
  const parts = list.split(NEXT_ROUTINE);
  if (!TOTAL_FIRST.test(parts[0] ?? "") || hasDice(list)) return readCounted(list, keepHighest);
  const attacks: ReadAttack[] = [];
  for (const part of parts) {
    const first = (attacks.at(-1)?.routine ?? -1) + 1;
    attacks.push(...readCounted(part, keepHighest).map((it) => ({ ...it, routine: first + it.routine })));
  }
  return attacks;
}

/** Attacks without a label, which trail another field: "AC 17 crush d10", "8 WIL, dagger (d6)". */
function readUnlabelled(fields: LabelledText[], keepHighest: boolean, warn: Warn): ReadAttack[] {
  const lists = fields
    .filter(({ key }) => /^(?:ac|hd|level|hp|str|dex|wil|morale|move)$/.test(key))
    .map(({ key, value }) =>
      value.replace(key === "move" ? OWN_SPEED : OWN_VALUE, "").replace(TERSE_SAVE, ""),
    )
    .filter((list) => hasDiceOrNumber(list) || isSpecial(list));
  return readList(lists.join(", "), { keepHighest }).filter(({ name, averageDamage }) => {
    if (averageDamage === null) return isSpecial(name ?? "");
    if (wordCount(name ?? "") <= 5) return true;
    warn("attackUnread", { text: name ?? "" });
    return false;
  });
}

const hasDiceOrNumber = (text: string): boolean => hasDice(text) || /\p{L} ?\(\d/u.test(text);
const isSpecial = (text: string): boolean => wordCount(text.trim()) <= 2 && specialsNamed(text).length > 0;

function listIn(fields: LabelledText[], key: LabelledText["key"]): string {
  const value = fields.find((field) => field.key === key)?.value ?? "";
  const [first = "", ...sentences] = value.split(SENTENCE_END);
  const more = sentences.filter((sentence) => hasDice(sentence) && wordCount(sentence) < 6);
  const list = trimPunctuation([first, ...more].join(", "));
  return NOTHING.test(list) ? "" : list;
}

export function readAttacks(block: Block, family: Reading["family"], warn: Warn): ReadAttack[] {
  let list = listIn(block.fields, "attacks");
  const damage = listIn(block.fields, "damage");
  if (family === "fifth" || (!damage && (!hasDice(list) || / makes /i.test(list)))) {
    const actions = readActions(block.plain, warn);
    if (actions.length > 0 || family === "fifth") return actions;
  }
  const rate = RATE.exec(list);
  if (rate) {
    list = String(Math.max(1, Math.floor(Number(rate[1]) / Number(rate[2]))));
    if (rate[2] !== "1") warn("attackRate", { rate: rate[0], count: list });
  }
  const odd = family === "odd";
  const listed = list || damage ? readRoutines(list, odd) : readUnlabelled(block.fields, odd, warn);
  const attacks = damage ? pairDamage(listed, damage, warn) : mergeRepeats(listed);
  const said = attacks.filter(({ name, averageDamage }) => name !== null || averageDamage !== null);
  if (said.length < attacks.length) warn("attackUnread", { text: [list, damage].filter(Boolean).join("; ") });
  // In Cairn and its kin, a creature makes one of its attacks a round.
  return odd ? said.map((attack, routine) => ({ ...attack, routine })) : said;
}
