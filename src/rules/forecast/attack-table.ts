import { bestAssignment } from "../assignment.ts";
import { attackContest, damageOf, EXTRA_HIT_DIE, meanDamage, multipliersOf, RULESETS } from "../attack.ts";
import { sum, type Dice } from "../dice.ts";
import { everyRoll } from "../odds.ts";
import type { Attack, Blow, Outcome } from "../rulesets/ruleset.ts";
import type { Roller } from "./roller.ts";

/** A blow, as the damage that it deals for each total of its extra dice. */
export interface Harm {
  extraDice: number;
  damage: readonly number[];
}

/** What one fall of the dice does, under the most-damage assignment. */
export interface Landing {
  first: Harm;
  second: Harm;
  guard: boolean;
  meanDamage: number;
}

const HARMLESS: Harm = { extraDice: 0, damage: [0] };

function harmOf(blow: Blow | undefined, multiplier?: number): Harm {
  if (!blow?.hits) return HARMLESS;
  const damage: number[] = [];
  for (let extra = 0; extra <= blow.extraDice * EXTRA_HIT_DIE; extra++) {
    damage.push(damageOf(blow, extra, multiplier));
  }
  return { extraDice: blow.extraDice, damage };
}

export function rollDamage({ extraDice, damage }: Harm, roller: Roller): number {
  return damage[extraDice && roller.roll(EXTRA_HIT_DIE, extraDice)] ?? 0;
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
  readonly #assignable: number;
  readonly #multipliers: readonly number[];
  readonly #byFall: (Landing | undefined)[] = [];
  readonly #byHand = new Map<string, Landing>();
  #meanDamage: number | undefined;

  constructor(attack: Attack) {
    const ruleset = RULESETS[attack.ruleset];
    this.#attack = attack;
    this.#pool = ruleset
      .pool(attack)
      .map(({ count, size }) => ({ count, size, totals: count * (size - 1) + 1 }));
    this.#assignable = ruleset.slots(attack).length;
    this.#multipliers = multipliersOf(attack);
    this.#byFall.length = this.#pool.reduce((falls, { totals }) => falls * totals, 1);
  }

  roll(roller: Roller): Landing {
    let fall = 0;
    for (const { count, size, totals } of this.#pool) {
      fall = fall * totals + (count === 1 ? roller.below(size) : roller.roll(size, count) - count);
    }
    return this.#landingOf(fall);
  }

  /** Summed over the defenders. */
  get meanDamage(): number {
    return (this.#meanDamage ??= sum(
      Array.from(
        everyRoll(this.#pool),
        ([results, chance]) => this.#landingOf(this.#fallOf(results)).meanDamage * chance,
      ),
    ));
  }

  get canHurt(): boolean {
    // From the top, where the answer usually is.
    return this.#byFall.findLastIndex((_, fall) => this.#landingOf(fall).meanDamage > 0) >= 0;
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

  #landingOf(fall: number): Landing {
    return (this.#byFall[fall] ??= this.#learn(this.#resultsOf(fall)));
  }

  #learn(results: number[]): Landing {
    const attack = this.#attack;
    if (this.#assignable < 2) return this.#land(RULESETS[attack.ruleset].resolve(attack, results, [0]));
    // Any die can go in any slot, so it doesn't matter which of them shows what.
    const hand = [
      ...results.slice(0, this.#assignable).sort((a, b) => a - b),
      ...results.slice(this.#assignable),
    ];
    const key = hand.join();
    const landing = this.#byHand.get(key) ?? this.#land(bestAssignment(attackContest(attack, hand)).outcome);
    this.#byHand.set(key, landing);
    return landing;
  }

  #land({ blows, guard }: Outcome): Landing {
    return {
      first: harmOf(blows[0], this.#multipliers[0]),
      second: harmOf(blows[1], this.#multipliers[1]),
      guard,
      meanDamage: sum(blows.map((blow, index) => meanDamage(blow, this.#multipliers[index]))),
    };
  }
}
