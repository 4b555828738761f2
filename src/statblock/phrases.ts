// The tables say what to look for in plain phrases, with commas between them:
//   turn* … to stone    * is any ending, and … is a few words of the same sentence
//   is/are (then) held  / joins choices for one word, and a word in brackets may be missing
//   regains # hp        # is a number or dice, and _ is any one word

import { NUMBER, numberOf } from "./text.ts";

const AMOUNT = `(?<![\\dd])(\\d{0,3}d[1-9]\\d{0,2}(?: ?[+-] ?\\d{1,3}(?![\\dd%]))?|${NUMBER}|an?)(?![\\d%]|d\\d)`;
const WORD_START = "(?<![a-z])";
const GAP = ".{0,70}?";

function patternOfWord(word: string): string {
  if (word === "…") return GAP;
  if (word.startsWith("(")) return `(?:${patternOfWord(word.slice(1, -1))})?`;
  const choices =
    word === "#"
      ? AMOUNT
      : `(?:${word.replace("_", "[a-z]+").replaceAll("/", "|").replaceAll("*", "[a-z]*")})`;
  return `${WORD_START}${choices}(?![a-z])\\W{0,4}`;
}

export function phrases(...lists: string[]): RegExp {
  const each = lists
    .join(",")
    .split(",")
    .map((phrase) => phrase.trim().split(/\s+/).map(patternOfWord).join("").replace(WORD_START, ""));
  // Asking once for the start of a word is several times quicker than asking in every phrase.
  return new RegExp(`${WORD_START}(?:${each.join("|")})`, "i");
}

const startOf = (word: string): string => word.slice(0, 3);

/** How each word of a text starts. */
export const startsIn = (text: string): Set<string> =>
  new Set(text.toLowerCase().match(/(?<![a-z])[a-z]{1,3}/g));

/** How the longest word of each phrase starts. A text with none of these can't hold the phrases, and needs no search. */
export function cuesOf(list: string): string[] {
  const shortest = (choices: string[]): number => Math.min(...choices.map(({ length }) => length));
  const cues = list.split(",").flatMap((phrase) => {
    const needed = phrase.split(/\s+/).filter((word) => /^[a-z]/.test(word));
    const [longest = []] = needed
      .map((word) => word.split("/"))
      .sort((one, other) => shortest(other) - shortest(one));
    return longest.map(startOf);
  });
  return [...new Set(cues)];
}

/** The number or dice at the first # of a phrase that the text holds, as a formula. */
export function amountIn(text: string, wanted: RegExp): string | undefined {
  const printed = wanted.exec(text)?.slice(1).find(Boolean)?.toLowerCase().replaceAll(" ", "");
  if (printed === undefined) return undefined;
  if (/\d/.test(printed)) return printed.replace(/^0*d/, "1d");
  return String(numberOf(printed) || 1);
}

/** Words, each with the phrases that stand for it. */
export class Glossary<Word extends string> {
  readonly #entries: [Word, RegExp][];

  constructor(entries: Record<Word, string>) {
    const words = Object.keys(entries).filter((word): word is Word => word in entries);
    this.#entries = words.map((word) => [word, phrases(entries[word])]);
  }

  allIn(text: string): Word[] {
    return this.#entries.filter(([, wanted]) => wanted.test(text)).map(([word]) => word);
  }

  /** The first in the glossary's order. */
  firstIn(text: string): Word | undefined {
    return this.#entries.find(([, wanted]) => wanted.test(text))?.[0];
  }
}
