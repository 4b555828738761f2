import { changeTo, type Change } from "../change.ts";
import { turnsBegun, type Moment } from "../ends.ts";
import type { Participant } from "./participant.ts";

/**
 * blow: what a weapon did. power: what a power did to one creature. question: a power that waits for the GM's word.
 * condition: what a condition did, or a save against it. cost: what its user paid, or suffered for it.
 */
export const RESULT_KINDS = ["blow", "power", "question", "condition", "cost"] as const;

/** One step of what happened, as a card tells it. */
export interface Result<Altered = Change> {
  kind: (typeof RESULT_KINDS)[number];
  /** The power's name, or the condition's key. */
  name: string;
  /** Whose power it was, and where they keep it. */
  owner: string;
  item: string;
  index: number;
  target: string;
  /** A `die` of 0 is immune. */
  save: { die: number; result: number; dc: number } | null;
  /** The power's effects that are left to the table, by their place in it: a move, or a line of text. */
  told: number[];
  /** World time that passes. */
  seconds: number;
  changes: Altered[];
}

/** What the engine has done, in order, as changes that are ready to be written. */
export class Log {
  readonly #momentOf: (who: Participant) => Moment;
  #results: Result[] = [];
  #prefix = "";
  #count = 0;

  constructor(momentOf: (who: Participant) => Moment) {
    this.#momentOf = momentOf;
  }

  /** Gives the results of `play`. Their ids start with `prefix`, so the same step played again has the same ids. */
  record(prefix: string, play: () => void): Result[] {
    this.#results = [];
    this.#prefix = prefix;
    this.#count = 0;
    play();
    return this.#results.filter(
      ({ kind, changes, save }) => kind === "power" || kind === "question" || save || changes.length > 0,
    );
  }

  begin(kind: Result["kind"], target: Participant, parts: Partial<Result> = {}): void {
    const blank = { name: "", owner: "", item: "", index: 0, save: null, told: [], seconds: 0, changes: [] };
    this.#results.push({ kind, target: target.id, ...blank, ...parts });
  }

  get result(): Result {
    const result = this.#results.at(-1);
    if (!result) throw new Error("A change was made before its result had begun.");
    return result;
  }

  nextId(): string {
    return `${this.#prefix}.${this.#count++}`;
  }

  add(who: Participant, parts: Partial<Change>): void {
    const now = this.#momentOf(who);
    const when = { fight: now.fight, round: now.round, turns: turnsBegun(now) };
    this.result.changes.push(changeTo(who.id, this.nextId(), { ...when, ...parts }));
  }
}
