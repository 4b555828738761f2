// Follows client/dice/terms/numeric.d.mts, operator.d.mts and string.d.mts.
import type { EvaluationOptions } from "../evaluation.ts";
import { RollTerm, type TermData } from "./term.ts";

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];
  number: number;

  constructor(data: TermData & { number: number }) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];
  operator: string;

  constructor(data: TermData & { operator: string }) {
    super(data);
    this.operator = data.operator;
    this._evaluated = true;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export class StringTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term"];
  term: string;

  constructor(data: TermData & { term: string }) {
    super(data);
    this.term = data.term;
  }

  get expression(): string {
    return this.term;
  }

  get total(): string {
    return this.term;
  }

  protected override _resolve({ allowStrings }: EvaluationOptions): never[] {
    if (!allowStrings)
      throw new Error(`"${this.term}" is neither a number nor a die, so it can't be evaluated.`);
    return [];
  }
}
