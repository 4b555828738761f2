import { NUMBER, numberOf } from "../text.ts";
import type { Warn } from "../warnings.ts";
import { sameName } from "./pairing.ts";
import type { ReadAttack } from "./reading.ts";

const COUNTED = new RegExp(`\\b(${NUMBER})\\b((?:(?!\\b${NUMBER}\\b).)*)`, "gi");

const ANOTHER_ROUTINE = /^(?:or|alternatively|otherwise)\b/i;
/** Room for those of one sentence, so that the next one's routines are its own. */
const MOST_ALTERNATIVES = 10;

function mentions(phrase: string, { name }: ReadAttack): boolean {
  const words = phrase.split(/[^\p{L}]+/u);
  const noun = name?.split(" ").at(-1) ?? "";
  return words.some(
    (word) => Math.abs(word.length - noun.length) <= 2 && word.length > 2 && sameName(word, noun),
  );
}

/** Gives the attacks that one sentence counts to `routine`. Its alternatives get the routines after that. */
function countIn(sentence: string, attacks: ReadAttack[], counted: Set<ReadAttack>, routine: number): void {
  let unnamed: { count: number; phrase: string } | undefined;
  const before = counted.size;
  for (const [, number = "", phrase = ""] of sentence.matchAll(COUNTED)) {
    const count = Math.max(1, numberOf(number));
    const mentioned = attacks.filter((attack) => !counted.has(attack) && mentions(phrase, attack));
    const exact = mentioned.filter(({ name }) => phrase.toLowerCase().includes(name?.toLowerCase() ?? ""));
    const named = exact.length > 0 ? exact : mentioned;
    if (named.length === 0 && !attacks.some((attack) => mentions(phrase, attack)))
      unnamed ??= { count, phrase };
    for (const [index, attack] of named.entries()) {
      attack.count = count;
      // The others that one count covers are alternatives: "two attacks, using Sword or Bow".
      if (index === 0) attack.routine = routine;
      counted.add(attack);
    }
    const ranged = /^ ranged attacks?\W*$/i.test(phrase) && named.length === 0 && counted.size > before;
    for (const attack of attacks) if (ranged && attack.ranged && !counted.has(attack)) attack.count = count;
    if (/\bor(?: it makes)? $/i.test(phrase)) routine++;
  }
  if (counted.size > before || !unnamed) return;
  const { count, phrase } = unnamed;
  const fits = ({ ranged }: ReadAttack): boolean =>
    /melee/i.test(phrase) === /ranged/i.test(sentence) || ranged === /ranged/i.test(phrase);
  for (const attack of attacks.filter((each) => !counted.has(each) && fits(each))) {
    attack.count = count;
    counted.add(attack);
  }
}

/** Sets counts from "makes three attacks: one with its bite and two with its claws". */
export function applyMultiattack(attacks: ReadAttack[], text: string, warn: Warn): ReadAttack[] {
  const [first = "", ...more] = text
    .replace(/\btwice\b/gi, "two")
    .replace(/\bonce\b|(?<=\bmakes? )an?\b/gi, "one")
    .split(/\.(?: |$)/)
    .filter((sentence) => /\b(?:makes?|attacks)\b/i.test(sentence));
  const result = attacks.map((attack) => ({ ...attack }));
  const counted = new Set<ReadAttack>();
  countIn(first, result, counted, attacks.length);
  if (counted.size === 0) warn("attackUnread", { text });
  for (const [index, sentence] of more.entries()) {
    const before = counted.size;
    const adds = /\balso\b/i.test(sentence);
    if (!adds && !ANOTHER_ROUTINE.test(sentence)) continue;
    countIn(
      sentence,
      result,
      counted,
      adds ? attacks.length : attacks.length + MOST_ALTERNATIVES * (index + 1),
    );
    if (counted.size === before) warn("routineUnread", { text: sentence });
  }
  return result;
}
