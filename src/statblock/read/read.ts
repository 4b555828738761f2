import { type Size, SIZES } from "../../rules/creature.ts";
import { valueOf, type Block } from "../split/block.ts";
import { isPageHeading, SIZE_LINE } from "../split/title.ts";
import type { FieldKey } from "../split/vocabulary.ts";
import { trimPunctuation } from "../text.ts";
import { collectWarnings, type Warn, type Warning } from "../warnings.ts";
import { readArmor } from "./armor.ts";
import { readAttacks } from "./attacks.ts";
import type { Reading } from "./reading.ts";
import { findChallenge, readToughness } from "./toughness.ts";

const HEAD_COUNT =
  /^(?:\d{1,3}[a-z]?[.)] )?(?:\(?\d{1,3}(?:[d-]\d{1,3}(?:\+\d+)?)?\)?(?: ?[x×])? )?| [x×] ?\d{1,3}$/gi;

function familyOf(block: Block): Reading["family"] {
  const has = (key: FieldKey): boolean => valueOf(block, key) !== undefined;
  if (has("hd") || has("level")) return "classic";
  const rolledPoints = /^[\d,]+ ?\( ?\d+d\d/i.test(valueOf(block, "hp") ?? "");
  const speed = block.fields.some(({ word }) => word === "speed");
  if (findChallenge(block.plain) !== null || (speed && rolledPoints)) return "fifth";
  const ac = block.fields.find(({ key }) => key === "ac");
  const armorPoints = ac && /^arm(?:ou?r)?$/.test(ac.word) && /^[0-3]\b/.test(ac.value);
  return armorPoints || (!ac && !has("con") && !has("morale") && !has("move")) ? "odd" : "classic";
}

function readName({ title }: Block, warn: Warn): string | null {
  const bare = title.text.replace(/ ?\([^()]*\d[^()]*\)/g, "").replace(HEAD_COUNT, "");
  const name = trimPunctuation(bare.replace(/^"([^"]*)"?$/, "$1").replace(/[†‡]/g, "")).slice(0, 120);
  if (name && title.guessed) warn("nameGuessed", { name });
  else if (isPageHeading(name)) warn("nameIsHeading", { name });
  return name.replace(/ (?=[,)])/g, "") || null;
}

function readMorale(block: Block, warn: Warn): number | null {
  const text = trimPunctuation(valueOf(block, "morale") ?? "");
  const printed = /^(?:[a-z ]{1,14}\()?(\d{1,3})(?!\d|d\d)/i.exec(text)?.[1];
  if (!printed && /\p{L}/u.test(text)) warn("moraleUnread", { text });
  return printed ? Number(printed) : null;
}

function readSize(block: Block): Size | null {
  const word = SIZE_LINE.exec(block.plain)?.[1] ?? /^\w+/.exec(valueOf(block, "size") ?? "")?.[0];
  return SIZES.find((size) => word && size.startsWith(word.toLowerCase())) ?? null;
}

function readActionDice(block: Block): number | null {
  const perRound = /\battacks \((\d)\/round\)/i.exec(block.plain)?.[1];
  if (perRound) return Number(perRound) || null;
  const [first = ""] = (valueOf(block, "actionDice") ?? "").split(/ or |\(/i);
  const dice = [...first.matchAll(/(?<!\d)(\d{0,2})d\d+/gi)];
  return dice.reduce((sum, [, count]) => sum + Number(count || 1), 0) || null;
}

function readSpecials({ fields }: Block): string[] {
  return fields
    .filter(({ word }) => /^(?:special|s[adpq]$)/.test(word))
    .map(({ value }) => trimPunctuation(value))
    .filter((text) => !/^(?:nil|none|n\/a|)$/i.test(text));
}

/** What one block says, and what was doubtful in reading it. */
export function readBlock(block: Block): { reading: Reading; warnings: Warning[] } {
  const { warnings, warn } = collectWarnings();
  const family = familyOf(block);
  const reading: Reading = {
    name: readName(block, warn),
    ...readToughness(block, warn),
    ...readArmor(block, family, warn),
    morale: readMorale(block, warn),
    size: readSize(block),
    attacks: readAttacks(block, family, warn),
    actions: readActionDice(block),
    specials: readSpecials(block),
    family,
  };
  if (block.sideBySide) warn("firstColumn");
  if (block.cut) warn("textCut");
  return { reading, warnings };
}
