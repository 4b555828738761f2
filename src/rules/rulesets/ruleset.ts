import type { Order } from "../assignment.ts";
import type { Band } from "../coverage.ts";
import type { Defender } from "../defense.ts";
import type { Dice } from "../dice.ts";
import type { Strike } from "../strike.ts";

export const RULESET_IDS = ["simple", "double", "dodge-parry"] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export interface Situation {
  bonus: boolean;
  penalty: boolean;
}

/** One roll of the dice, at one defender or, with Extra Attacks, at two. */
export interface Attack {
  ruleset: RulesetId;
  strike: Strike;
  defenders: readonly Defender[];
  situation: Situation;
  /** Against two defenders, a maneuver on both takes the place of all damage. */
  maneuverOnly?: boolean;
}

export type Role = "penetration" | "damage" | "maneuver" | "guard" | "attack";

export interface PoolDie extends Dice {
  role: Role;
}

export interface Slot {
  role: Role;
  /** The defender that it aims at, when each has a slot of its own. */
  defender?: number;
}

/** What the dice do to one defender, before extra dice are rolled and weaknesses count. */
export interface Blow {
  hits: number;
  /** The Penetration result or the attack total. */
  result: number;
  /** The Defense, Dodge or Parry that it met. */
  against: number;
  /** Damage from the die or the flat number. */
  base: number;
  bonus: number;
  /** Flat damage for extra hits. */
  extraFlat: number;
  /** How many d4s its extra hits earn. */
  extraDice: number;
  /** All the DR that it met. */
  reduction: number;
  armor: Band | null;
  /** A maneuver's DC; 0 when none is possible. */
  dc: number;
}

export interface Outcome {
  blows: Blow[];
  /** The Guard slot earned +1 Defense. */
  guard: boolean;
}

export interface Ruleset {
  /** Whether defenders dodge or parry, and wounds have consequences. */
  activeDefense: boolean;
  /** The dice to roll, those that can be assigned first. */
  pool(attack: Attack): PoolDie[];
  /** The slots that the first dice of the pool may be moved between. */
  slots(attack: Attack): Slot[];
  resolve(attack: Attack, results: readonly number[], order: Order): Outcome;
}

/** It has every field, so that the blows spread from it share one shape, which the forecast's speed rests on. */
export const MISS: Blow = {
  hits: 0,
  result: 0,
  against: 0,
  base: 0,
  bonus: 0,
  extraFlat: 0,
  extraDice: 0,
  reduction: 0,
  armor: null,
  dc: 0,
};

export function oneDie(role: Role, size: number): PoolDie {
  return { role, size, count: 1 };
}

/** Whether the attack has the situational bonus, and whether the penalty. Each counts once, whatever gives it. */
export function situationOf(
  { situation, strike }: Pick<Attack, "situation" | "strike">,
  defender: Pick<Defender, "exposed" | "elusive">,
): Situation {
  return {
    bonus: situation.bonus || strike.favored || defender.exposed,
    penalty: situation.penalty || strike.hindered || defender.elusive,
  };
}

/** +1 for the bonus and −1 for the penalty. */
export function edge(attack: Attack, defender: Defender): number {
  const { bonus, penalty } = situationOf(attack, defender);
  return Number(bonus) - Number(penalty);
}
