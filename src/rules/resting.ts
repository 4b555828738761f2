import { SECONDS } from "./durations.ts";

export const REST_KINDS = ["lunch", "night"] as const;
export type RestKind = (typeof REST_KINDS)[number];

export const REST_SECONDS: Record<RestKind, number> = { lunch: SECONDS.hour, night: 8 * SECONDS.hour };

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
