import { bestAssignment } from "../assignment.ts";
import {
  attackContest,
  damageOf,
  EXTRA_HIT_DIE,
  isFumble,
  meanDamage,
  multipliersOf,
  RULESETS,
} from "../attack.ts";
import { sum, type Dice } from "../dice.ts";
import { everyRoll } from "../odds.ts";
import type { Attack, Blow, Outcome } from "../rulesets/ruleset.ts";

export interface DieRoller {
  roll(size: number): number;
}

/** A blow, as the damage that it deals for each total of its extra dice. */
export interface Harm {
  hits: number;
  /** A maneuver's DC; 0 when none is possible. */
  dc: number;
  extraDice: number;
  damage: readonly number[];
}

/** What one fall of the dice does, under the most-damage assignment. */
export interface RollOutcome {
  first: Harm;
  second: Harm;
  guard: boolean;
  fumble: boolean;
  meanDamage: number;
}

const MISSED: Harm = { hits: 0, dc: 0, extraDice: 0, damage: [0] };

function harmOf(blow: Blow | undefined, multiplier?: number): Harm {
  if (!blow?.hits) return MISSED;
  const damage: number[] = [];
  for (let extra = 0; extra <= blow.extraDice * EXTRA_HIT_DIE; extra++) {
    damage.push(damageOf(blow, extra, multiplier));
  }
  return { hits: blow.hits, dc: blow.dc, extraDice: blow.extraDice, damage };
}

export function rollDamage({ extraDice, damage }: Harm, roller: DieRoller): number {
  let extra = 0;
  for (let die = 0; die < extraDice; die++) extra += roller.roll(EXTRA_HIT_DIE);
  return damage[extra] ?? 0;
}

/** `totals` counts the sums that the dice can show. */
type Digit = Dice & { totals: number };

/**
 * One attack's outcome for every fall of its dice. A fall is numbered with each of the pool's results as one digit,
 * and the rules are asked about it once, when it first comes up.
 */
export class AttackTable {
  readonly #attack: Attack;
  readonly #pool: readonly Digit[];
  /** The pool die by die, each with what one more pip adds to the number of the fall. */
  readonly #dice: { size: number; step: number }[] = [];
  readonly #assignable: number;
  readonly #multipliers: readonly number[];
  readonly #byFall: (RollOutcome | undefined)[] = [];
  readonly #byHand = new Map<string, RollOutcome>();
  readonly #chanceOfHits: number[] = [];
  #chances: Map<RollOutcome, number> | undefined;
  #meanDamage: number | undefined;
  #canHurt: boolean | undefined;

  constructor(attack: Attack) {
    const ruleset = RULESETS[attack.ruleset];
    this.#attack = attack;
    this.#pool = ruleset
      .pool(attack)
      .map(({ count, size }) => ({ count, size, totals: count * (size - 1) + 1 }));
    this.#assignable = ruleset.slots(attack).length;
    this.#multipliers = multipliersOf(attack);
    let falls = 1;
    for (const { count, size, totals } of this.#pool.toReversed()) {
      for (let die = 0; die < count; die++) this.#dice.unshift({ size, step: falls });
      falls *= totals;
    }
    this.#byFall.length = falls;
  }

  roll(roller: DieRoller): RollOutcome {
    let fall = 0;
    for (const { size, step } of this.#dice) fall += (roller.roll(size) - 1) * step;
    return this.#landingOf(fall);
  }

  /** Each landing with its chance. */
  get chances(): ReadonlyMap<RollOutcome, number> {
    if (this.#chances) return this.#chances;
    const chances = (this.#chances = new Map<RollOutcome, number>());
    for (const [results, chance] of everyRoll(this.#pool)) {
      const landing = this.#landingOf(this.#fallOf(results));
      chances.set(landing, (chances.get(landing) ?? 0) + chance);
    }
    return chances;
  }

  /** Summed over the defenders. */
  get meanDamage(): number {
    return (this.#meanDamage ??= sum(
      [...this.chances].map(([landing, chance]) => landing.meanDamage * chance),
    ));
  }

  get canHurt(): boolean {
    // From the top, where the answer usually is.
    return (this.#canHurt ??=
      this.#byFall.findLastIndex((_, fall) => this.#landingOf(fall).meanDamage > 0) >= 0);
  }

  /** The chance of at least so many hits on the first defender. */
  chanceOfHits(hits: number): number {
    return (this.#chanceOfHits[hits] ??= sum(
      [...this.chances].map(([{ first }, chance]) => (first.hits >= hits ? chance : 0)),
    ));
  }

  #fallOf(results: readonly number[]): number {
    return this.#pool.reduce(
      (fall, { count, totals }, die) => fall * totals + (results[die] ?? 0) - count,
      0,
    );
  }

  #resultsOf(fall: number): number[] {
    const results: number[] = [];
    this.#pool.reduceRight((rest, { count, totals }) => {
      results.unshift((rest % totals) + count);
      return Math.floor(rest / totals);
    }, fall);
    return results;
  }

  #landingOf(fall: number): RollOutcome {
    return (this.#byFall[fall] ??= this.#learn(this.#resultsOf(fall)));
  }

  #learn(results: number[]): RollOutcome {
    const attack = this.#attack;
    if (this.#assignable < 2)
      return this.#land(results, RULESETS[attack.ruleset].resolve(attack, results, [0]));
    // Any die can go in any slot, so it doesn't matter which of them shows what, unless doubles are a fumble.
    const hand = attack.strike.drunk
      ? results
      : [...results.slice(0, this.#assignable).sort((a, b) => a - b), ...results.slice(this.#assignable)];
    const key = hand.join();
    const landing =
      this.#byHand.get(key) ?? this.#land(hand, bestAssignment(attackContest(attack, hand)).outcome);
    this.#byHand.set(key, landing);
    return landing;
  }

  #land(results: readonly number[], outcome: Outcome): RollOutcome {
    const { blows, guard } = outcome;
    return {
      first: harmOf(blows[0], this.#multipliers[0]),
      second: harmOf(blows[1], this.#multipliers[1]),
      guard,
      fumble: isFumble(this.#attack, results, outcome),
      meanDamage: sum(blows.map((blow, index) => meanDamage(blow, this.#multipliers[index]))),
    };
  }
}
