import { ABILITIES } from "./creature.ts";
import { meanOf, sum } from "./dice.ts";

/** What a creature's roll data offers to a formula, without the @. */
export const CREATURE_REFERENCES: readonly string[] = [
  ...ABILITIES.flatMap((key) => [key, `${key}Bonus`]),
  "level",
  "hp.value",
  "hp.max",
  "defense",
  "dodge",
  "baseAttack",
];

/** Why a formula can't be rolled. `cause` is a key under PENNETRA.Formula, and `word` is the part at fault. */
export interface FormulaProblem {
  cause:
    "reference" | "word" | "function" | "operator" | "unfinished" | "unclosed" | "stray" | "dice" | "long";
  word: string;
}

export type FormulaTerm = { sign: 1 | -1 } & (
  | { kind: "dice"; count: number; size: number }
  | { kind: "number"; value: number }
  | { kind: "reference"; name: string }
);

/** Foundry rolls no more in one term. */
const MOST_DICE = 999;
const LONGEST_FORMULA = 1000;

const NUMBER = /\d+(?:\.\d+)?|\.\d+/y;
const REFERENCE = /@(?:\{[\w.-]+\}|[\w.-]*)/y;
const WORD = /[^\s(){}[\]+\-*/%,]+/y;
const FLAVOR = /\s*\[[^[\]]+\]/y;

class Unreadable extends Error {
  readonly problem: FormulaProblem;

  constructor(cause: FormulaProblem["cause"], word: string) {
    super(cause);
    this.problem = { cause, word };
  }
}

/** Walks through Foundry's formula syntax, and throws at the first thing that it can't roll. */
class Checker {
  readonly #text: string;
  readonly #references: readonly string[];
  #at = 0;

  constructor(text: string, references: readonly string[]) {
    this.#text = text;
    this.#references = references;
  }

  whole(): void {
    this.#expression();
    if (this.#at < this.#text.length) this.#unexpected();
  }

  #expression(): void {
    do {
      this.#take(/[-+\s]*/y);
      this.#term();
      this.#take(FLAVOR);
      this.#take(/\s*/y);
    } while (this.#take(/[-+*/%]/y));
  }

  #term(): void {
    if (this.#at === this.#text.length) throw new Unreadable("unfinished", this.#text.slice(-1));
    if (this.#take(/\{/y)) {
      this.#list("}");
      return this.#modifiers();
    }
    const name = this.#take(/(?!d\()[a-z_]\w*\(/iy)?.slice(0, -1);
    if (name) {
      // Foundry takes its functions from Math.
      if (typeof Reflect.get(Math, name) !== "function") throw new Unreadable("function", name);
      return this.#take(/\s*\)/y) ? undefined : this.#list(")");
    }
    const start = this.#at;
    const count = this.#amount();
    if (this.#take(/d(?=[\d(@]|[fc](?![a-z]))/iy)) {
      const size = this.#take(/[fc]/iy) || this.#amount();
      if (Number(count) > MOST_DICE || Number(size) === 0)
        throw new Unreadable("dice", this.#text.slice(start, this.#at));
      return this.#modifiers();
    }
    if (count && !this.#take(WORD)) return;
    this.#at = start;
    this.#unexpected();
  }

  /** A number, a reference or brackets, as typed. Blank if there is none. */
  #amount(): string {
    const start = this.#at;
    if (!this.#take(NUMBER) && !this.#reference() && this.#take(/\(/y)) {
      this.#expression();
      this.#close(")");
    }
    return this.#text.slice(start, this.#at);
  }

  #reference(): boolean {
    const word = this.#take(REFERENCE);
    if (word && !this.#references.includes(nameOf(word))) throw new Unreadable("reference", word);
    return word !== "";
  }

  #modifiers(): void {
    while (this.#take(/[^\s(){}[\]+\-*/%,@]+/y)) this.#reference();
  }

  #list(closer: string): void {
    do this.#expression();
    while (this.#take(/,/y));
    this.#close(closer);
  }

  #close(closer: string): void {
    if (this.#at === this.#text.length) throw new Unreadable("unclosed", closer);
    if (this.#text[this.#at] !== closer) this.#unexpected();
    this.#at++;
  }

  #unexpected(): never {
    const word = this.#take(WORD);
    if (!word) throw new Unreadable("stray", this.#text.charAt(this.#at));
    throw new Unreadable(/^(\d*d\d+|[\d.]+|@.*)$/i.test(word) ? "operator" : "word", word);
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text)?.[0] ?? "";
    this.#at += match.length;
    return match;
  }
}

function nameOf(reference: string): string {
  return reference.replaceAll(/[@{}]/g, "");
}

/** Null for a formula that Foundry can roll with these references, and for a blank one. */
export function formulaProblem(formula: string, references: readonly string[]): FormulaProblem | null {
  const text = formula.trim();
  if (text.length > LONGEST_FORMULA) return { cause: "long", word: `${LONGEST_FORMULA}` };
  try {
    if (text) new Checker(text, references).whole();
    return null;
  } catch (error) {
    if (error instanceof Unreadable) return error.problem;
    throw error;
  }
}

/** Reads a sum such as "2d6 + @level - 1". Null for anything else, even if Foundry can roll it, as it can "4d6kh3". */
export function parseSum(formula: string): FormulaTerm[] | null {
  const text = formula.trim();
  const pattern =
    /([-+\s]*)(?:(\d*)d(\d+)|(\d+(?:\.\d+)?)|(@\{[\w.-]+\}|@[\w.-]+))(?:\s*\[[^[\]]+\])?(?=\s*[-+]|$)/giy;
  const terms: FormulaTerm[] = [];
  let length = 0;
  for (const [whole, signs = "", count, size, value, reference] of text.matchAll(pattern)) {
    length += whole.length;
    const sign = signs.split("-").length % 2 ? 1 : -1;
    if (reference) terms.push({ sign, kind: "reference", name: nameOf(reference) });
    else if (value) terms.push({ sign, kind: "number", value: Number(value) });
    else if (Number(count) > MOST_DICE || Number(size) === 0) return null;
    else terms.push({ sign, kind: "dice", count: Number(count || 1), size: Number(size) });
  }
  return length === text.length ? terms : null;
}

/** Numbers and dice, and no reference: "2d4 + 1". */
export function isPlainSum(formula: string): boolean {
  return parseSum(formula)?.every(({ kind }) => kind !== "reference") ?? false;
}

type Values = Readonly<Record<string, number>>;

/** `values` are by reference, as in `{ level: 2, "hp.max": 15 }`. `roll` gives one die of a size. */
export function rollSum(
  terms: readonly FormulaTerm[],
  values: Values,
  roll: (size: number) => number,
): number {
  const amountOf = (term: FormulaTerm): number => {
    if (term.kind === "dice") return sum(Array.from({ length: term.count }, () => roll(term.size)));
    return term.kind === "number" ? term.value : (values[term.name] ?? 0);
  };
  return sum(terms.map((term) => term.sign * amountOf(term)));
}

export function meanOfSum(terms: readonly FormulaTerm[], values: Values): number {
  return rollSum(terms, values, meanOf);
}
