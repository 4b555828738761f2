import { NUMBER, numberOf } from "../text.ts";
import type { Warn } from "../warnings.ts";
import { sameName } from "./pairing.ts";
import type { ReadAttack } from "./reading.ts";

const COUNTED = new RegExp(`\\b(${NUMBER})\\b((?:(?!\\b${NUMBER}\\b).)*)`, "gi");

function mentions(phrase: string, { name }: ReadAttack): boolean {
  const words = phrase.split(/[^\p{L}]+/u);
  const noun = name?.split(" ").at(-1) ?? "";
  return words.some(
    (word) => Math.abs(word.length - noun.length) <= 2 && word.length > 2 && sameName(word, noun),
  );
}

/** Sets counts from "makes three attacks: one with its bite and two with its claws". */
export function applyMultiattack(attacks: ReadAttack[], text: string, warn: Warn): ReadAttack[] {
  const worded = text.replace(/\btwice\b/gi, "two").replace(/\bonce\b/gi, "one");
  const sentence = worded.split(/\.(?: |$)/).find((part) => /\b(?:makes?|attacks)\b/i.test(part)) ?? "";
  const result = attacks.map((attack) => ({ ...attack }));
  const counted = new Set<ReadAttack>();
  let routine = attacks.length;
  let unnamed: { count: number; phrase: string } | undefined;
  for (const [, number = "", phrase = ""] of sentence.matchAll(COUNTED)) {
    const count = Math.max(1, numberOf(number));
    const mentioned = result.filter((attack) => !counted.has(attack) && mentions(phrase, attack));
    const exact = mentioned.filter(({ name }) => phrase.toLowerCase().includes(name?.toLowerCase() ?? ""));
    const named = exact.length > 0 ? exact : mentioned;
    if (named.length === 0) unnamed ??= { count, phrase };
    for (const [index, attack] of named.entries()) {
      attack.count = count;
      // The others that one count covers are alternatives: "two attacks, using Sword or Bow".
      if (index === 0) attack.routine = routine;
      counted.add(attack);
    }
    if (/\bor(?: it makes)? $/i.test(phrase)) routine++;
  }
  if (counted.size > 0) return result;
  if (!unnamed) {
    warn("attackUnread", { text });
    return result;
  }
  const { count, phrase } = unnamed;
  const fits = ({ ranged }: ReadAttack): boolean =>
    /melee/i.test(phrase) === /ranged/i.test(sentence) || ranged === /ranged/i.test(phrase);
  return result.map((attack) => (fits(attack) ? { ...attack, count } : attack));
}
