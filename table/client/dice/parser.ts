// Turns a formula into the flat list of terms that Roll.parse gives in client/dice/roll.d.mts.
import { Die } from "./terms/die.ts";
import { FunctionTerm, ParentheticalTerm, PoolTerm } from "./terms/groups.ts";
import { NumericTerm, OperatorTerm, StringTerm } from "./terms/plain.ts";
import type { RollTerm } from "./terms/term.ts";

const NUMBER = /\d+(?:\.\d+)?/y;
const WORD = /[^\s(){}[\]+\-*/%,]+/y;
const SIGNS = /[-+\s]*/y;

export function parseFormula(formula: string): RollTerm[] {
  return formula.trim() ? new Parser(formula).whole() : [];
}

export function formulaOf(terms: RollTerm[]): string {
  return terms.map((term) => term.formula).join("");
}

class Parser {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  whole(): RollTerm[] {
    const terms = this.#expression();
    if (this.#at < this.#text.length) this.#fail("an operator");
    return terms;
  }

  #expression(): RollTerm[] {
    const terms = [this.#signedTerm()];
    for (;;) {
      this.#take(/\s*/y);
      const product = this.#take(/[*/%]/y);
      if (product) terms.push(new OperatorTerm({ operator: product }), this.#signedTerm());
      else if (this.#take(/(?=[-+])/y) === undefined) return terms;
      else terms.push(new OperatorTerm({ operator: this.#negative() ? "-" : "+" }), this.#term());
    }
  }

  #negative(): boolean {
    return (this.#take(SIGNS)?.match(/-/g)?.length ?? 0) % 2 === 1;
  }

  #signedTerm(): RollTerm {
    const negative = this.#negative();
    const term = this.#term();
    if (!negative) return term;
    if (term instanceof NumericTerm) return new NumericTerm({ number: -term.number, options: term.options });
    return new ParentheticalTerm({ term: `${term.formula} * -1` });
  }

  #term(): RollTerm {
    const term = this.#bareTerm();
    const flavor = this.#take(/\s*\[[^[\]]+\]/y);
    if (flavor) term.options.flavor = flavor.trim().slice(1, -1);
    return term;
  }

  #bareTerm(): RollTerm {
    if (this.#take(/\{/y)) return new PoolTerm({ terms: this.#list("}"), modifiers: this.#modifiers() });
    const fn = this.#take(/(?!d\()[a-z_]\w*\(/iy);
    if (fn) return new FunctionTerm({ fn: fn.slice(0, -1), terms: this.#list(")") });

    const start = this.#at;
    const number = this.#amount();
    if (this.#take(/d(?=[\d(])/iy)) {
      return new Die({ number: number ?? 1, faces: this.#amount() ?? 0, modifiers: this.#modifiers() });
    }
    if (typeof number === "string") return new ParentheticalTerm({ term: number });
    if (number !== undefined && this.#take(WORD) === undefined) return new NumericTerm({ number });
    this.#at = start;
    return new StringTerm({ term: this.#take(WORD) ?? this.#fail("a number or a die") });
  }

  /** A number, or the formula inside a pair of parentheses. */
  #amount(): number | string | undefined {
    const digits = this.#take(NUMBER);
    if (digits) return Number(digits);
    if (!this.#take(/\(/y)) return undefined;
    const inner = formulaOf(this.#expression());
    this.#close(")");
    return inner;
  }

  #list(closer: string): string[] {
    const formulas = [formulaOf(this.#expression())];
    while (this.#take(/,/y)) formulas.push(formulaOf(this.#expression()));
    this.#close(closer);
    return formulas;
  }

  #modifiers(): string[] {
    return this.#take(WORD)?.match(/[a-z]+[^a-z]*|[^a-z]+/gi) ?? [];
  }

  #close(closer: string): void {
    if (this.#text[this.#at] !== closer) this.#fail(`"${closer}"`);
    this.#at += 1;
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text)?.[0];
    this.#at += match?.length ?? 0;
    return match;
  }

  #fail(expected: string): never {
    throw new SyntaxError(`Expected ${expected} at character ${this.#at + 1} of "${this.#text}".`);
  }
}
