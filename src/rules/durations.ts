import type { Condition } from "./conditions.ts";

export const SECONDS = { round: 10, turn: 600, hour: 3600 } as const;

/** How long each lasts in world time, when no combat is counting its rounds. */
export const SECONDS_OF: Partial<Record<Condition, number>> = {
  totalDefense: SECONDS.round,
  guarding: SECONDS.round,
  dazed: 2 * SECONDS.round,
  unconscious: SECONDS.turn,
  drunk: SECONDS.hour,
};

export const COUNTED_IN_ROUNDS: readonly Condition[] = ["totalDefense", "guarding", "dazed"];

/** A moment of a combat, as one creature in it sees it. Places count from 0, in this round's order. */
export interface Moment {
  round: number;
  turn: number;
  ownPlace: number;
  enemyPlaces: readonly number[];
  individual: boolean;
}

/** The last round of a condition that starts at this moment. */
export function lastRoundOf(condition: Condition, now: Moment): number {
  const awaited = now.individual ? [now.ownPlace] : now.enemyPlaces;
  const comesThisRound = awaited.every((place) => place > now.turn);
  return condition !== "dazed" && comesThisRound ? now.round : now.round + 1;
}

/** Dazed sees its last round out. A defense ends within it: after the enemy side, or as the defender's turn starts. */
export function hasRunOut(condition: Condition, lastRound: number, now: Moment): boolean {
  if (now.round !== lastRound || condition === "dazed") return now.round > lastRound;
  if (now.individual) return now.turn >= now.ownPlace;
  return now.enemyPlaces.length > 0 && now.enemyPlaces.every((place) => place < now.turn);
}
