import { phrases } from "../phrases.ts";
import { isWeapon } from "../read/attack-words.ts";
import type { ReadAttack } from "../read/reading.ts";
import { SPECIAL_KEYS, type SpecialKey, specialOf } from "./table.ts";

// Which attacks carry a special that the attack line doesn't mention. Each function gives their places in the list.

const LIKELIEST = new Map(
  SPECIAL_KEYS.map((key) => [key, specialOf(key).carriers?.map((list) => phrases(list)) ?? []]),
);
export const BOTH_HIT = phrases("hug*, both/two … hit*, hit* … both/two");
const ON_A_MISSILE = phrases("poison*/envenom* arrow*/dart*/bolt*/javelin*");

const placesOf = (attacks: ReadAttack[], fits: (attack: ReadAttack) => boolean): number[] =>
  attacks.flatMap((attack, place) => (fits(attack) ? [place] : []));

/** Spells the forms of a word alike: bite, bites and bitten. */
const stemOf = (word: string): string =>
  word
    .toLowerCase()
    .replace(/^bitten$/, "bite")
    .replace(/^(?:stung|stinger)s?$/, "sting")
    .replace(/^paws?$/, "claw")
    .replace(/(?:e?s|ed|e)$/, "");

export function attacksNamedIn(text: string, attacks: ReadAttack[]): number[] {
  const stems = new Set(text.split(/[^\p{L}]+/u).map(stemOf));
  return placesOf(attacks, ({ name }) => {
    const stem = stemOf(name?.split(" ").at(-1) ?? "");
    return stem.length > 2 && stem !== "weapon" && stems.has(stem);
  });
}

export function likeliestCarriers(attacks: ReadAttack[], key: SpecialKey, text: string): number[] {
  const isShot = ON_A_MISSILE.test(text);
  const choices = [
    placesOf(attacks, ({ ranged }) => isShot && ranged),
    placesOf(attacks, ({ name }) => isShot && isWeapon(name ?? "")),
    placesOf(attacks, ({ count }) => count > 1 && BOTH_HIT.test(text)).slice(0, 1),
    placesOf(attacks, ({ role }) => role === "touch"),
    ...(LIKELIEST.get(key) ?? []).map((names) => placesOf(attacks, ({ name }) => names.test(name ?? ""))),
    placesOf(attacks, ({ ranged }) => !ranged),
  ];
  return choices.find((places) => places.length > 0) ?? placesOf(attacks, () => true);
}
