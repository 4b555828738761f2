// Follows client/dice/terms/dice.d.mts and die.d.mts.
import { takeQueued } from "../chance.ts";
import { diceConfig } from "../config.ts";
import type { Evaluation, EvaluationOptions } from "../evaluation.ts";
import type { Roll } from "../roll.ts";
import { type InnerRoll, innerRoll } from "./inner-roll.ts";
import { activeTotal, activeValues, applyModifier, type DieResult } from "./modifiers.ts";
import { RollTerm, type TermData } from "./term.ts";

export const MOST_DICE = 999;

interface DiceData extends TermData {
  number?: number | InnerRoll;
  faces?: number | InnerRoll;
  modifiers?: string[];
  results?: DieResult[];
  method?: string;
}

const amount = (value: number | InnerRoll): number | Roll =>
  typeof value === "number" ? value : innerRoll(value);
const valueOf = (value: number | Roll): number | undefined =>
  typeof value === "number" ? value : value.total;
const textOf = (value: number | Roll): string => String(valueOf(value) ?? `(${(value as Roll).formula})`);

export abstract class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results", "method"];
  _number: number | Roll;
  _faces: number | Roll;
  modifiers: string[];
  results: DieResult[];
  method: string | undefined;

  constructor(data: DiceData = {}) {
    super(data);
    this._number = amount(data.number ?? 1);
    this._faces = amount(data.faces ?? 6);
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this.method = data.method;
    this._evaluated = this.results.length > 0;
  }

  get number(): number | undefined {
    return valueOf(this._number);
  }

  set number(value: number) {
    this._number = value;
  }

  get faces(): number | undefined {
    return valueOf(this._faces);
  }

  set faces(value: number) {
    this._faces = value;
  }

  get denomination(): string {
    return `d${this.faces}`;
  }

  get expression(): string {
    return `${textOf(this._number)}d${textOf(this._faces)}${this.modifiers.join("")}`;
  }

  get dice(): DiceTerm[] {
    return this.#innerRolls().flatMap((roll) => roll.dice);
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return (this.number ?? 0) < 0 ? -activeTotal(this.results) : activeTotal(this.results);
  }

  get values(): number[] {
    return activeValues(this.results);
  }

  override get isDeterministic(): boolean {
    return false;
  }

  mapRandomFace(randomUniform: number): number {
    return Math.ceil((1 - randomUniform) * (this.faces ?? 0));
  }

  randomFace(): number {
    return takeQueued(this.faces ?? 0) ?? this.mapRandomFace(diceConfig.randomUniform());
  }

  override _allDice(): DiceTerm[] {
    return [...this.dice, this];
  }

  protected override *_resolve(options: EvaluationOptions): Evaluation {
    for (const roll of this.#innerRolls()) yield* roll._steps(options);
    const count = Math.abs(this.number ?? 0);
    if (count > MOST_DICE) throw new Error(`One term can't roll more than ${MOST_DICE} dice.`);
    while (this.results.length < count) this.results.push({ result: yield this, active: true });
    for (const modifier of this.modifiers) applyModifier(this.results, modifier);
  }

  override toJSON(): Record<string, unknown> {
    return { ...super.toJSON(), number: this._number, faces: this._faces };
  }

  #innerRolls(): Roll[] {
    return [this._number, this._faces].filter((value) => typeof value !== "number");
  }
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
}
