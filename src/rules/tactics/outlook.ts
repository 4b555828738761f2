import type { Surroundings } from "../fight/due.ts";
import type { HeldPower } from "../fight/held-power.ts";
import type { Side } from "../round.ts";
import type { Combatant } from "./combatant.ts";
import type { ReadyWeapon } from "./stat-line.ts";

/** A side either gangs up on one enemy until it falls, or aims each attack at random. */
export const TACTICS = ["focus", "spread"] as const;
export type Tactic = (typeof TACTICS)[number];

/** A weapon or a power. Both have their `item`'s id. */
export type Means = ReadyWeapon | HeldPower;

export type ReachTest = (who: Combatant, other: Combatant, means: Means) => boolean;

/** The fight, as one side sees it. */
export interface Outlook extends Surroundings<Combatant> {
  readonly round: number;
  /** It may hold some who have fallen. */
  readonly enemies: readonly Combatant[];
  /** The whole side, fallen or not. */
  readonly allies: readonly Combatant[];
  readonly gangsUp: boolean;
  /** The enemy that it is ganging up on. Choosing a target sets it. */
  victim: Combatant | null;
  /** Null when everyone reaches everyone. */
  readonly reaches: ReachTest | null;
  roll(size: number): number;
}

/** The GM's word for one creature. */
export interface Orders {
  /** It is attacked even when helpless or at 0 HP, if it is in reach. */
  readonly target: Combatant | null;
  /** The id of a weapon of the routine to make, or of the item whose power to use. Blank leaves the choice. */
  readonly item: string;
}

export const NO_ORDERS: Orders = { target: null, item: "" };

export interface Scene {
  everyone: readonly Combatant[];
  tactic: Tactic;
  round: number;
  roll: (size: number) => number;
  /** Whom a weapon, or a power that is aimed, can reach. */
  reaches?: ReachTest;
  /** For powers that take everyone within some feet. */
  feetBetween?: (who: Combatant, other: Combatant) => number;
}

export function outlookOf(side: Side, scene: Scene): Outlook {
  const { everyone, tactic, round, roll, reaches = null, feetBetween = (): number => 0 } = scene;
  return {
    round,
    enemies: everyone.filter((one) => one.side !== side),
    allies: everyone.filter((one) => one.side === side),
    gangsUp: tactic === "focus",
    victim: null,
    reaches,
    roll,
    around: (who, feet) =>
      everyone
        .filter((other) => other !== who && (!feet || feetBetween(who, other) <= feet))
        .sort((a, b) => feetBetween(who, a) - feetBetween(who, b)),
    afflictedBy: () => everyone,
  };
}
