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
  return damage[roller.roll(EXTRA_HIT_DIE, extraDice)] ?? 0;
}

function totalsOf({ count, size }: Dice): number {
  return count * (size - 1) + 1;
}

/** One attack's outcome for every fall of its dice. The rules are asked about each fall once, when it first comes up. */
export class AttackTable {
  readonly #attack: Attack;
  readonly #pool: readonly Dice[];
  readonly #assignable: number;
  readonly #multipliers: readonly number[];
  readonly #landings: (Landing | undefined)[];
  #meanDamage: number | undefined;

  constructor(attack: Attack) {
    const ruleset = RULESETS[attack.ruleset];
    this.#attack = attack;
    this.#pool = ruleset.pool(attack).map(({ count, size }) => ({ count, size }));
    this.#assignable = ruleset.slots(attack).length;
    this.#multipliers = multipliersOf(attack);
    this.#landings = Array.from({ length: this.#pool.reduce((falls, dice) => falls * totalsOf(dice), 1) });
  }

  roll(roller: Roller): Landing {
    let fall = 0;
    for (const dice of this.#pool) {
      fall = fall * totalsOf(dice) + roller.roll(dice.size, dice.count) - dice.count;
    }
    return this.#landings[fall] ?? this.#learn(fall);
  }

  /** Summed over the defenders. */
  get meanDamage(): number {
    return (this.#meanDamage ??= sum(
      Array.from(everyRoll(this.#pool), ([results, chance]) => {
        const fall = this.#fallOf(results);
        return (this.#landings[fall] ?? this.#learn(fall)).meanDamage * chance;
      }),
    ));
  }

  #fallOf(results: readonly number[]): number {
    return this.#pool.reduce(
      (fall, dice, die) => fall * totalsOf(dice) + (results[die] ?? 0) - dice.count,
      0,
    );
  }

  #resultsOf(fall: number): number[] {
    const results: number[] = [];
    this.#pool.reduceRight((rest, dice) => {
      results.unshift((rest % totalsOf(dice)) + dice.count);
      return Math.floor(rest / totalsOf(dice));
    }, fall);
    return results;
  }

  #outcomeOf(results: readonly number[]): Outcome {
    const attack = this.#attack;
    if (this.#assignable > 1) return bestAssignment(attackContest(attack, results)).outcome;
    return RULESETS[attack.ruleset].resolve(attack, results, [0]);
  }

  #learn(fall: number): Landing {
    const { blows, guard } = this.#outcomeOf(this.#resultsOf(fall));
    return (this.#landings[fall] = {
      first: harmOf(blows[0], this.#multipliers[0]),
      second: harmOf(blows[1], this.#multipliers[1]),
      guard,
      meanDamage: sum(blows.map((blow, index) => meanDamage(blow, this.#multipliers[index]))),
    });
  }
}
