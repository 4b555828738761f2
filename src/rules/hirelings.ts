import { COPPER_IN } from "./coins.ts";
import { abilityBonus } from "./creature.ts";
import { SECONDS } from "./ends.ts";

export const DAY = 24 * SECONDS.hour;
/** Paid on hiring, and never paid back. */
export const DAYS_IN_ADVANCE = 7;

const USUAL_LOYALTY = 7;
const USUAL_FOLLOWING = 4;

export interface HiringTerms {
  /** In silver pieces a day. */
  wage: number;
  paidUntil: number;
}

/** Checked as morale is: 2d6 above it breaks. */
export function loyaltyTo(charisma: number): number {
  return USUAL_LOYALTY + abilityBonus(charisma);
}

export function mostHirelings(charisma: number): number {
  return Math.max(1, USUAL_FOLLOWING + abilityBonus(charisma));
}

/** In copper. */
export function wagesFor(wage: number, days: number): number {
  return wage * COPPER_IN.sp * days;
}

/** What is owed at `time`, in copper, and the time that it pays up to. A day that has begun is paid in full. */
export function wagesDue({ wage, paidUntil }: HiringTerms, time: number): { price: number; until: number } {
  const days = Math.max(0, Math.ceil((time - paidUntil) / DAY));
  return { price: wagesFor(wage, days), until: paidUntil + days * DAY };
}
