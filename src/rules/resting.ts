import { DRAINED, endsOn, type Cause } from "./causes.ts";
import { endsWithFight, SECONDS } from "./ends.ts";

export const REST_KINDS = ["lunch", "night"] as const;
export type RestKind = (typeof REST_KINDS)[number];

export const REST_SECONDS: Record<RestKind, number> = { lunch: SECONDS.hour, night: 8 * SECONDS.hour };

/** The causes that are left after a rest that starts at `time`. A night gives back 1 of each drained score. */
export function afterRest(causes: readonly Cause[], kind: RestKind, time: number): Cause[] {
  const mending = new Set<string>();
  return causes.flatMap((cause) => {
    const { until } = cause.end;
    if (endsOn(cause, "rest") || endsWithFight(until)) return [];
    if (until === "minutes") return cause.end.time > time + REST_SECONDS[kind] ? cause : [];
    if (until === "cured" || kind !== "night") return cause;
    if (cause.condition !== DRAINED) return [];
    if (mending.has(cause.what)) return cause;
    mending.add(cause.what);
    return cause.amount > 1 ? { ...cause, amount: cause.amount - 1 } : [];
  });
}

/** Where a resting party's food comes from. */
export const FOOD_SOURCES = ["own", "shared", "provided"] as const;
export type FoodSource = (typeof FOOD_SOURCES)[number];

/**
 * Whose ration each eater gets, as a place in `rations`; null for one who goes hungry. `eaters` are places in it
 * too. Everyone eats their own first, and then whoever has most gives one away.
 */
export function shareRations(rations: readonly number[], eaters: readonly number[]): (number | null)[] {
  const spare = rations.map((count, place) => count - (count > 0 && eaters.includes(place) ? 1 : 0));
  return eaters.map((eater) => {
    if (rations[eater]) return eater;
    const most = Math.max(...spare);
    if (most === 0) return null;
    const giver = spare.indexOf(most);
    spare[giver] = most - 1;
    return giver;
  });
}

/** World time 0 is the midnight that starts day 1. */
export function clockAt(worldTime: number): { day: number; time: string } {
  const minutes = Math.floor(worldTime / 60);
  const days = Math.floor(minutes / 1440);
  const today = minutes - days * 1440;
  const time = [Math.floor(today / 60), today % 60].map((part) => String(part).padStart(2, "0")).join(":");
  return { day: days + 1, time };
}
