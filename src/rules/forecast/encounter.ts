import { is } from "../condition-table.ts";
import type { Protection } from "../defense.ts";
import { sum } from "../dice.ts";
import type { Explained } from "../explained.ts";
import type { Parrier, Stance } from "../parry.ts";
import { SIDES, type Side } from "../round.ts";
import type { RulesetId } from "../rulesets/ruleset.ts";
import type { Weapon, Wielder } from "../strike.ts";

export const FIGHTS = 10_000;
export const FIRST_SEED = 1;
export const MAX_COMBATANTS = 200;

/** A fight that is still going after this many rounds is a stalemate. */
export const MAX_ROUNDS = 100;

/** A side either gangs up on one enemy until it falls, or aims each attack at random. */
export const TACTICS = ["focus", "spread"] as const;
export type Tactic = (typeof TACTICS)[number];

/** All the attacks of one round. */
export type Routine = readonly { weapon: Weapon; count: number }[];

/** A creature's numbers, apart from its HP. The forecast supplies the conditions and the Defense that follows. */
export interface Profile {
  level: number;
  constitution: number;
  /** Null for one who never checks. */
  morale: number | null;
  stance: Stance;
  /** Those that it starts with, and keeps. */
  conditions: readonly string[];
  features: readonly string[];
  armorDefense: Explained;
  defenseBonus: number;
  /** Alternatives. */
  routines: readonly Routine[];
  wielder: Omit<Wielder, "conditions">;
  protection: Omit<Protection, "conditions" | "defense">;
  parrier: Omit<Parrier, "conditions" | "features">;
}

/** `count` creatures that are alike. */
export interface Group {
  side: Side;
  count: number;
  hp: number;
  profile: Profile;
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

export function isAbleToFight({ hp, profile }: Group): boolean {
  return hp > 0 && !is(profile.conditions, "helpless", "out");
}

/** The first side that has nobody able to fight, if there is one. */
export function emptySide(groups: readonly Group[]): Side | undefined {
  return SIDES.find((side) => !groups.some((group) => group.side === side && isAbleToFight(group)));
}
