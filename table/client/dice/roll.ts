// Follows client/dice/roll.d.mts.
import { refuse } from "../../common/strict.ts";
import type { Data } from "../../common/utils/index.ts";
import { totalOf } from "./arithmetic.ts";
import { type MessageOptions, postRoll, ROLL_TEMPLATE, rollMarkup, tooltipMarkup } from "./chat.ts";
import { diceConfig } from "./config.ts";
import { type Evaluation, type EvaluationOptions, runAsync, runSync } from "./evaluation.ts";
import { DATA_REFERENCE, replaceFormulaData } from "./formula-data.ts";
import { askForResults } from "./manual-entry.ts";
import { formulaOf, parseFormula } from "./parser.ts";
import type { DiceTerm } from "./terms/die.ts";
import { defaultRollClass } from "./terms/inner-roll.ts";
import { OperatorTerm } from "./terms/plain.ts";
import { RollTerm } from "./terms/term.ts";

export interface RollData {
  class?: string;
  formula: string;
  options?: Data;
  terms: Data[];
  total?: number;
  evaluated?: boolean;
}

interface RenderOptions {
  flavor?: string | undefined;
  template?: string;
  isPrivate?: boolean;
}

export class Roll {
  static CHAT_TEMPLATE = ROLL_TEMPLATE;
  static replaceFormulaData = replaceFormulaData;
  static getFormula = formulaOf;
  data: Data;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _evaluated = false;
  _total: number | undefined;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new TypeError("A roll's formula must be a string.");
    this.data = this._prepareData(data);
    this.options = options;
    this.terms = this.#class.parse(formula, this.data);
    this._formula = this.resetFormula();
  }

  get #class(): typeof Roll {
    return this.constructor as typeof Roll;
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => term._allDice());
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  _prepareData(data: Data): Data {
    return data;
  }

  resetFormula(): string {
    return (this._formula = this.formula);
  }

  clone(): Roll {
    return new this.#class(this._formula, this.data, this.options);
  }

  async evaluate(options: EvaluationOptions = {}): Promise<this> {
    if ("async" in options) throw new Error("Roll#evaluate no longer takes an async option.");
    this.#begin();
    return this._evaluate(options);
  }

  async _evaluate(options: EvaluationOptions = {}): Promise<this> {
    await runAsync(this._steps(options), options, await askForResults(this, options));
    return this;
  }

  evaluateSync(options: EvaluationOptions = {}): this {
    this.#begin();
    const skipDice = options.strict === false && !options.minimize && !options.maximize;
    runSync(this._steps(options, skipDice), options);
    return this;
  }

  roll(options?: EvaluationOptions): Promise<this> {
    return this.evaluate(options);
  }

  reroll(options?: EvaluationOptions): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  #begin(): void {
    if (this._evaluated)
      throw new Error(`This ${this.#class.name} has already been evaluated, and can't change.`);
    this._evaluated = true;
  }

  /** The table's own: see evaluation.ts. */
  *_steps(options: EvaluationOptions, skipDice = false): Evaluation {
    if (this.terms.length === 0) throw new Error("An empty formula can't be evaluated.");
    for (const term of this.terms) {
      if (!term._evaluated && (term.isDeterministic || !skipDice)) yield* term._steps(options);
    }
    this._total = this._evaluateTotal();
    this._evaluated = true;
  }

  _evaluateTotal(): number {
    return totalOf(this.terms);
  }

  async getTooltip(): Promise<string> {
    return tooltipMarkup(this.dice);
  }

  async render({ template = this.#class.CHAT_TEMPLATE, ...options }: RenderOptions = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return rollMarkup(template, await this._prepareChatRenderContext({ isPrivate: false, ...options }));
  }

  async _prepareChatRenderContext({ flavor, isPrivate }: RenderOptions = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, tooltip: "", total: "?" };
    const total = Math.round((this.total ?? 0) * 100) / 100;
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  toMessage(messageData: Data = {}, options: MessageOptions = {}): Promise<unknown> {
    return postRoll(this, messageData, options);
  }

  toJSON(): Data {
    const { options, terms, _formula: formula, _total: total, _evaluated: evaluated } = this;
    return { class: this.#class.name, options, dice: [], formula, terms, total, evaluated };
  }

  static get defaultImplementation(): typeof Roll {
    return defaultRollClass();
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula: string, data: Data = {}): RollTerm[] {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static validate(formula: string): boolean {
    try {
      new this(formula.replaceAll(DATA_REFERENCE, "1")).evaluateSync({ strict: false });
      return true;
    } catch {
      return false;
    }
  }

  static fromData(data: RollData): Roll {
    if (data.class && data.class !== this.name) {
      const RollClass = diceConfig.rolls.find(({ name }) => name === data.class);
      if (!RollClass)
        throw new Error(`No roll class named ${data.class} is registered in CONFIG.Dice.rolls.`);
      return RollClass.fromData(data);
    }
    const roll = new this(data.formula, undefined, data.options);
    roll.terms = data.terms.map((term) => (term instanceof RollTerm ? term : RollTerm.fromData(term)));
    roll._evaluated = data.evaluated ?? true;
    roll._total = data.total;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const states = new Set(
      terms.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated),
    );
    if (states.size > 1) throw new Error("Roll.fromTerms needs every term evaluated, or none.");
    const roll = new this(formulaOf(terms), {}, options);
    roll.terms = terms;
    roll._evaluated = states.has(true);
    if (roll._evaluated) roll._total = roll._evaluateTotal();
    return roll;
  }
}

refuse(Roll, "Roll", ["MATH_PROXY", "registerResult", "safeEval", "simplifyTerms", "simulate"]);
refuse(Roll.prototype, "Roll", ["alter", "product", "propagateFlavor", "toAnchor"]);
