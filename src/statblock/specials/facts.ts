import type { Drainable } from "../../rules/powers/power.ts";
import type { StoredPower } from "./stored-power.ts";
import { amountIn, Glossary, phrases } from "../phrases.ts";
import { sentencesOf } from "./passages.ts";

// The details of a special, read from the words that tell of it.

export const ELEMENTS = new Glossary({
  fire: "fire, fiery, flame*, flaming, heat, steam, burn*, fireball*",
  cold: "cold, frost, ice, icy, freezing",
  acid: "acid*",
  lightning: "lightning, electric*",
  poison: "poison*, venom*, chlorine, toxic",
  necrotic: "necrotic",
  radiant: "radiant",
  psychic: "psychic",
  thunder: "thunder",
  force: "force damage",
});

export const WEAPON_HARMS = new Glossary({
  slashing: "slashing, edged, sharp, cutting, bladed",
  piercing: "piercing, sharp, stabbing, arrow*",
  bludgeoning: "bludgeoning, blunt, crushing",
});

const SCORES = new Glossary<Exclude<Drainable, "maxHp">>({
  str: "strength, str",
  dex: "dexterity, dex, agility",
  con: "constitution, con, stamina",
  int: "intelligence, int",
  wis: "wisdom, wis, wil, willpower",
  cha: "charisma, cha, personality",
});
const SCORE =
  "strength/str/dexterity/dex/agility/constitution/con/stamina/intelligence/int/wisdom/wis/wil/willpower/charisma/cha/personality";
export const LOSS_OF_SCORE = `lose/loses/losing/drain*/sap*/steal* # (point*) (of) ${SCORE},
  # damage to ${SCORE}, loss of # (point*) (of) ${SCORE}, # (point*) (of) ${SCORE} damage/loss/drain,
  subtract* # (point*) from (the) (victim/target) (s) ${SCORE}, reduces (the/an/a) (_) (s) ${SCORE} (score) by #,
  ${SCORE} (score) (is) reduced/decreases/drained by #`;
export const DRAIN_OF_SCORE = `${SCORE} drain, drain* (the) (victim's/target's/their/its) ${SCORE}`;

const SCORE_LOST = phrases(LOSS_OF_SCORE, DRAIN_OF_SCORE);
const POINTS_LOST = phrases(LOSS_OF_SCORE);
const ANY_AMOUNT = phrases("#");
const LEVELS_LOST = phrases("# (life) (energy/experience) level*");
const DAMAGE = phrases(
  "# (extra/additional/more) (point*/hp) (of) (automatic) (_) damage/dmg, # hp, # hit point*",
  "take*/taking/suffer*/deal*/inflict*/does/doing (some) (extra/additional) #",
);
/** Dice that count something else than damage. */
const OTHER_AMOUNTS = new RegExp(
  `\\d*d\\d+(?: ?[+-] ?\\d+)? (?:rounds?|rds?|turns?|minutes?|hours?|days?|weeks?|feet|ft|hull|structural|(?:points? of )?(?:${SCORE.replaceAll("/", "|")}))\\b|\\b(?:heal|regain|recover|gain)\\w* [\\dd]+|[-+]\\d+ (?:to|on|penalty|bonus)|\\bAC \\d+|\\b(?:an?|one|two|three|0) `,
  "gi",
);
export const EACH_ROUND = phrases(
  "each/every/per (subsequent/successive/following/combat/melee) round/turn/rd, start of each, thereafter",
  "subsequent/successive rounds, damage a round",
);
const AT_ONCE = phrases("immediately, at once, initially, first and");
const GOES_ON = phrases(
  "constriction/squeezing/crushing/damage continues, continues to constrict/squeeze/crush",
);
const SAVE = phrases("save, saves, saving throw, dc # str/dex/con/int/wis/cha");
const TIMES_A_DAY = phrases("# (times/x) a/per/each day");
const RECHARGE = phrases("recharge/recharges #");
const ONCE_A_REST = phrases("recharges after … rest, once (a/per) day");
const PER_LEVEL = /\b1?(d\d{1,2})(?: [\w+]+){0,3} (?:per|for each) (?:hd|hit di\w+|level)\b/i;

export const printsSave = (text: string): boolean =>
  SAVE.test(text.replace(/\bsaves? (?:that|as)\b|\bno sav\w+/gi, ""));

/** The damage that the text deals at once, and the damage that it deals round after round. */
export function damageIn(text: string): { once: string | undefined; eachRound: string | undefined } {
  let once: string | undefined;
  let eachRound: string | undefined;
  for (const sentence of /\d/.test(text) ? sentencesOf(text) : []) {
    const formula = amountIn(sentence.replace(OTHER_AMOUNTS, " some "), DAMAGE);
    const repeats = EACH_ROUND.test(sentence);
    if (repeats) eachRound ??= formula ?? (GOES_ON.test(sentence) ? once : undefined);
    if (!repeats || AT_ONCE.test(sentence)) once ??= formula;
  }
  return { once, eachRound };
}

export function typeDealtIn(text: string): string | undefined {
  const dealt = /\b\w+ damage/i.exec(text)?.[0] ?? "";
  return ELEMENTS.firstIn(dealt) ?? WEAPON_HARMS.firstIn(dealt);
}

/** "breathes fire (5d6)", "ice bolt: 2d6, save for half", and Cairn's "d8 STR damage". */
export function bareDiceIn(text: string): string | undefined {
  return amountIn(
    /[(:] ?\d{0,2}d\d{1,2}(?:\+\d{1,2})? ?[),]|\b\d{0,2}d\d{1,2} STR damage/i.exec(text)?.[0] ?? "",
    ANY_AMOUNT,
  );
}

/** "1d6 per HD", for a creature of this level. */
export function dicePerLevel(text: string, level: number): string | undefined {
  const die = PER_LEVEL.exec(text)?.[1];
  return die && `${Math.max(1, level)}${die.toLowerCase()}`;
}

export function usesIn(text: string): StoredPower["uses"] {
  const recharge = Number(amountIn(text, RECHARGE));
  if (recharge >= 2 && recharge <= 6) return { max: 1, per: "fight", recharge };
  const worded = text.replace(/\btwice\b/i, "2").replace(/\/ ?day/i, " a day");
  const max = ONCE_A_REST.test(worded) ? 1 : Number(amountIn(worded, TIMES_A_DAY));
  return max >= 1 && max <= 99 ? { max, per: "day" } : undefined;
}

export function feetIn(text: string): number | undefined {
  const feet = /\b(?:within (\d{1,3}) ?(?:'|f)|(\d{1,3})(?:'|.f\w+\.?).(?:radius|emanation))/i.exec(text);
  return feet ? Number(feet[1] ?? feet[2]) : undefined;
}

export function levelsLost(text: string): number {
  return Math.min(20, Number(amountIn(text, LEVELS_LOST)) || 1);
}

export function scoreLost(text: string): { what: Drainable; formula: string } {
  const words = SCORE_LOST.exec(text)?.[0] ?? "";
  const formula = amountIn(sentencesOf(text).join(" "), POINTS_LOST) ?? "1";
  return { what: SCORES.firstIn(words) ?? "str", formula };
}
