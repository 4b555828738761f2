import { RANGES } from "../limits.ts";
import { valueOf, type Block } from "../split/block.ts";
import { oneLine } from "../text.ts";
import type { Reading } from "./reading.ts";

type Toughness = Pick<Reading, "level" | "levels" | "belowOneDie" | "hp" | "challenge">;

const POINTS = "(?:hp|hit points?|points?)\\b";
const ONLY_POINTS = new RegExp(`^(\\d{1,3})(?:(d\\d+(?:[+-]\\d+)?)| ?- ?(\\d+))? ?${POINTS}`, "i");
const POINTS_ASIDE = new RegExp(
  `[(,/] ?(?:(\\d{1,4})(?:(?:[-/]|, ?| to )\\d+)* ?${POINTS}(?! ?(?:per|/))|hp:? ?(\\d{1,4})(?![\\dd]))`,
  "i",
);
const FRACTION = /^(?:[½⅓¼⅛¾]|1 ?[/⁄] ?[248](?!\d)|0?\.\d|< ?1)/;
const SEVERAL =
  /^(?!1 ?- ?\d(?!\d))\d+(?:\+\d+)? ?(?:to |or |\/|, ?|- ?(?=[3-9]|\d\d))\d+(?!d|\d| ?[x×a-z])/i;
const CLASS_LEVEL =
  /\((?:[a-z]+ )?(?:[fcmtde]|mu|ftr|clr|thf|wiz|drd|pal|rgr|mnk|asn|fighter|cleric|thief|magic-user)[ -]?(\d{1,2})\b|\b(\d{1,2})(?:st|nd|rd|th)[ -]level/i;
const CLASS_FIELD = /[;,] (?:[fcmtdpra]|mu) ?(\d{1,2})[;,]|[;,] (\d{1,2})(?:st|nd|rd|th)[ -]level/i;
const CHALLENGE = /\b(?:challenge(?: rating)?|cr)\s{0,8}:?\s{0,8}([½¼⅛]|\d{1,2}(?:[/⁄][248])?)(?![\dd])/i;

/** The challenge rating, which may stand far below the other numbers. */
export function findChallenge(text: string): number | null {
  const printed = CHALLENGE.exec(text)?.[1];
  if (!printed) return null;
  const [top, bottom = 1] = printed.normalize("NFKC").split(/[/⁄]/).map(Number);
  return (top ?? 0) / bottom;
}

const numberIn = (match: RegExpExecArray | null): number | null =>
  match ? Number(match[1] ?? match[2]) : null;

function readHitDice(text: string): Omit<Toughness, "challenge" | "levels"> {
  const hp = numberIn(POINTS_ASIDE.exec(text));
  const points = ONLY_POINTS.exec(text);
  if (points) {
    const [, least, dice, most] = points;
    const few = Number(least) === 1 || Number(most ?? least) <= 4;
    return { level: few ? 0 : null, belowOneDie: false, hp: dice || (few && most) ? hp : Number(least) };
  }
  const level = FRACTION.test(text) ? 0 : /^d\d/i.test(text) ? 1 : numberIn(/^(\d{1,3})(?!\d)/.exec(text));
  return { level, belowOneDie: /^1 ?- ?[1-3](?!\d)/.test(text), hp };
}

/** "5 to 8" is four levels, and "6/9" is two. */
function levelsOf(dice: string): number[] {
  if (!SEVERAL.test(dice) || FRACTION.test(dice) || ONLY_POINTS.test(dice)) return [];
  const list = /^(?:[\d ,/+-]|to|or)+/i.exec(dice)?.[0].replace(/\+ ?\d+/g, "") ?? "";
  const printed = (list.match(/\d+/g) ?? []).map(Number).filter((level) => level <= RANGES.level[1]);
  const [least = 0, most = 0] = printed;
  const levels = /to|-/i.test(list)
    ? Array.from({ length: most - least + 1 }, (_, step) => least + step)
    : [...new Set(printed)];
  return levels.length > 1 ? levels : [];
}

export function readToughness(block: Block): Toughness {
  const { title, plain } = block;
  const dice = valueOf(block, "hd") || (valueOf(block, "level") ?? "");
  const points = valueOf(block, "hp") ?? "";
  const read = readHitDice(dice);
  const diceOfPoints = numberIn(/^(?:[\d,]+ ?\( ?)?(\d{1,3})d\d/i.exec(points));
  const level =
    read.level ??
    diceOfPoints ??
    numberIn(CLASS_LEVEL.exec(oneLine(title.text))) ??
    numberIn(CLASS_FIELD.exec([valueOf(block, "ac"), valueOf(block, "move")].join(" ")));
  const hp = numberIn(/^(\d{1,4})(?!\d|d\d)|^[\dd +-]+\((\d{1,4})\)/i.exec(points)) ?? read.hp;
  return { ...read, level, levels: levelsOf(dice), hp, challenge: findChallenge(plain) };
}
