// Follows client/dice/terms/term.d.mts.
import { diceConfig } from "../config.ts";
import type { DiceTerm } from "./die.ts";
import { type Evaluation, type EvaluationOptions, runAsync, runSync } from "../evaluation.ts";

export interface TermOptions {
  flavor?: string | null;
  [key: string]: unknown;
}

export interface TermData {
  options?: TermOptions;
}

export abstract class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];
  options: TermOptions;
  _evaluated = false;

  constructor({ options = {} }: TermData = {}) {
    this.options = options;
  }

  abstract get expression(): string;

  abstract get total(): number | string | undefined;

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return true;
  }

  evaluate(options: EvaluationOptions = {}): this | Promise<this> {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    const steps = this._steps(options);
    if (!(this.isDeterministic || options.minimize || options.maximize))
      return runAsync(steps, options).then(() => this);
    runSync(steps, options);
    return this;
  }

  /** The table's own: this term's dice, however deep. */
  _allDice(): DiceTerm[] {
    return [];
  }

  /** The table's own: one evaluation, which either driver can run. */
  *_steps(options: EvaluationOptions): Evaluation {
    yield* this._resolve(options);
    this._evaluated = true;
  }

  protected _resolve(_options: EvaluationOptions): Iterable<DiceTerm, unknown, number> {
    return [];
  }

  toJSON(): Record<string, unknown> {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const attributes = SERIALIZE_ATTRIBUTES.map((key) => [key, Reflect.get(this, key)]);
    return {
      class: name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(attributes),
    };
  }

  static fromData(data: Record<string, unknown>): RollTerm {
    const classes = [...Object.values(diceConfig.termTypes), ...Object.values(diceConfig.terms)];
    const TermClass = classes.find(({ name }) => name === data.class);
    if (!TermClass)
      throw new Error(`No roll term class named ${String(data.class)} is registered in CONFIG.Dice.`);
    const term = new TermClass(data as never);
    term._evaluated = data.evaluated !== false;
    return term;
  }

  static fromJSON(json: string): RollTerm {
    return this.fromData(JSON.parse(json));
  }
}
