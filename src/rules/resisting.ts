import type { Condition } from "./condition-table.ts";
import { includesWord } from "./coverage.ts";

/** The stock maneuvers and the condition that each leaves. A shove is over at once. */
export const MANEUVERS: ReadonlyMap<string, Condition | null> = new Map([
  ["trip", "prone"],
  ["shove", null],
  ["disarm", "disarmed"],
  ["grapple", "grappled"],
]);

export const RESIST_DICE = { usual: 6, good: 8 } as const;
export const MAX_SAVE_DC = 20;

export interface Resistances {
  resistsWell: readonly string[];
  immune: readonly string[];
}

export function isImmune({ immune }: Resistances, threat: string): boolean {
  return threat !== "" && immune.length > 0 && includesWord(immune, threat);
}

/** The die that resists a maneuver or makes a save; 0 when it can't work on this creature at all. */
export function resistDie(resistances: Resistances, threat: string): number {
  if (isImmune(resistances, threat)) return 0;
  return includesWord(resistances.resistsWell, threat) ? RESIST_DICE.good : RESIST_DICE.usual;
}

/** A tie resists. */
export function resists(result: number, dc: number): boolean {
  return result >= dc;
}

/** The chance that a maneuver or ability with this DC works against that resist die. */
export function chanceToOvercome(dc: number, die: number): number {
  let failures = 0;
  for (let face = 1; face <= die; face++) if (!resists(face, dc)) failures++;
  return die ? failures / die : 0;
}
