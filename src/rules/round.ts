export const SIDES = ["party", "foes"] as const;
export type Side = (typeof SIDES)[number];

export const INITIATIVE_FORMULA = "1d6";

export interface Place {
  initiative: number | null;
  side: Side;
}

/** Highest first, and the party wins ties. Whoever hasn't rolled comes last. */
export function compareInitiative(a: Place, b: Place): number {
  const lead = (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity);
  return lead || SIDES.indexOf(a.side) - SIDES.indexOf(b.side);
}

/** How far a side's losses have gone: 0 for none, 1 from the first, 2 from half. Each step calls for a morale check. */
export function lossStage(size: number, standing: number): number {
  if (standing >= size) return 0;
  return standing * 2 <= size ? 2 : 1;
}

export function moraleBreaks(total: number, score: number): boolean {
  return total > score;
}

export type Reaction = "attacks" | "hostile" | "unsure" | "indifferent" | "friendly";

export function reactionTo(total: number): Reaction {
  if (total <= 2) return "attacks";
  if (total <= 5) return "hostile";
  if (total <= 8) return "unsure";
  return total <= 11 ? "indifferent" : "friendly";
}

export const DISTANCE_FORMULA = "2d6 * 10";
const SURPRISED_UP_TO = 2;

/** From each side's d6. When both are surprised, neither has the advantage. */
export function surprisedSide(dice: Record<Side, number>): Side | "" {
  const [caught, other] = SIDES.filter((side) => dice[side] <= SURPRISED_UP_TO);
  return caught && !other ? caught : "";
}
