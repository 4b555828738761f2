// Follows client/dice/terms/parenthetical.d.mts, function.d.mts and pool.d.mts.
import type { Evaluation, EvaluationOptions } from "../evaluation.ts";
import type { Roll } from "../roll.ts";
import type { DiceTerm } from "./die.ts";
import { type InnerRoll, innerRoll } from "./inner-roll.ts";
import { activeTotal, activeValues, applyModifier, type DieResult } from "./modifiers.ts";
import { RollTerm, type TermData } from "./term.ts";

interface GroupData extends TermData {
  terms?: string[];
  rolls?: InnerRoll[];
}

abstract class GroupTerm extends RollTerm {
  terms: string[];
  rolls: Roll[];

  constructor({ terms = [], rolls = [], ...data }: GroupData) {
    super(data);
    this.terms = terms;
    this.rolls = (rolls.length > 0 ? rolls : terms).map(innerRoll);
  }

  get dice(): DiceTerm[] {
    return this.rolls.flatMap((roll) => roll.dice);
  }

  override get isDeterministic(): boolean {
    return this.rolls.every((roll) => roll.isDeterministic);
  }

  override _allDice(): DiceTerm[] {
    return this.dice;
  }

  protected override *_resolve(options: EvaluationOptions): Evaluation {
    for (const roll of this.rolls) if (!roll._evaluated) yield* roll._steps(options);
  }
}

export class ParentheticalTerm extends GroupTerm {
  static override SERIALIZE_ATTRIBUTES = ["term", "roll"];
  term: string;

  constructor({ term, roll, ...data }: TermData & { term: string; roll?: InnerRoll }) {
    super({ ...data, rolls: [roll ?? term] });
    this.term = term;
  }

  get roll(): Roll | undefined {
    return this.rolls[0];
  }

  get expression(): string {
    return `(${this.term})`;
  }

  get total(): number | undefined {
    return this.roll?.total;
  }
}

export class FunctionTerm extends GroupTerm {
  static override SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls", "result"];
  fn: string;
  result: number | undefined;

  constructor(data: GroupData & { fn: string; result?: number }) {
    super(data);
    this.fn = data.fn;
    this.result = data.result;
  }

  get expression(): string {
    return `${this.fn}(${this.terms.join(", ")})`;
  }

  get total(): number | undefined {
    return this.result;
  }

  protected override *_resolve(options: EvaluationOptions): Evaluation {
    const calculate: unknown = Object.getOwnPropertyDescriptor(Math, this.fn)?.value;
    if (typeof calculate !== "function")
      throw new Error(`"${this.fn}" is not a function that a formula may use.`);
    yield* super._resolve(options);
    this.result = Number(calculate(...this.rolls.map((roll) => roll.total)));
  }
}

export class PoolTerm extends GroupTerm {
  static override SERIALIZE_ATTRIBUTES = ["terms", "modifiers", "rolls", "results"];
  modifiers: string[];
  results: DieResult[];

  constructor(data: GroupData & { modifiers?: string[]; results?: DieResult[] }) {
    super(data);
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
  }

  get expression(): string {
    return `{${this.terms.join(",")}}${this.modifiers.join("")}`;
  }

  get total(): number | undefined {
    return this._evaluated ? activeTotal(this.results) : undefined;
  }

  get values(): number[] {
    return activeValues(this.results);
  }

  protected override *_resolve(options: EvaluationOptions): Evaluation {
    yield* super._resolve(options);
    this.results = this.rolls.map((roll) => ({ result: roll.total ?? 0, active: true }));
    for (const modifier of this.modifiers) applyModifier(this.results, modifier);
  }
}
