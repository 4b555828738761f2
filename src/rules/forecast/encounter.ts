import { isDefeat, type Cause } from "../causes.ts";
import { sum } from "../dice.ts";
import { SIDES, type Side } from "../round.ts";
import type { RulesetId } from "../rulesets/ruleset.ts";
import type { Tactic } from "../tactics/outlook.ts";
import type { Profile } from "../tactics/profile.ts";

export const FIGHTS = 10_000;
export const FIRST_SEED = 1;
export const MAX_COMBATANTS = 200;

/** A fight that is still going after this many rounds is a stalemate. */
export const MAX_ROUNDS = 100;

/** What the ends of causes call the fight that is being played. Its clock starts at 0, in round 1. */
export const THIS_FIGHT = "forecast";

/** `count` creatures that are alike. */
export interface Group {
  side: Side;
  count: number;
  hp: number;
  profile: Profile;
  /** Its conditions, bonuses and drains as the fight starts. */
  causes: readonly Cause[];
  /** The uses that each of its powers has spent already. */
  spent: readonly number[];
}

/** Plain data, so that it can be posted to a worker. */
export interface Encounter {
  ruleset: RulesetId;
  individualInitiative: boolean;
  consequences: boolean;
  morale: boolean;
  tactics: Record<Side, Tactic>;
  groups: readonly Group[];
}

export const USUAL_TACTICS: Record<Side, Tactic> = { party: "focus", foes: "spread" };

export function headcount(groups: readonly { count: number }[]): number {
  return sum(groups.map(({ count }) => count));
}

export function isAbleToFight({ hp, causes }: Group): boolean {
  return hp > 0 && !causes.some(isDefeat);
}

/** The first side that has nobody able to fight, if there is one. */
export function emptySide(groups: readonly Group[]): Side | undefined {
  return SIDES.find((side) => !groups.some((group) => group.side === side && isAbleToFight(group)));
}
