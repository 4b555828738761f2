import type { ItemOf } from "../../data/guards.ts";
import type { Figure } from "../card/figures.ts";
import { areAdjacent, feetBetween } from "../card/geometry.ts";

/** A range in feet, or the squares next to the attacker. */
export type Reach = number | "melee";

export function reachOf(weapon: ItemOf<"weapon"> | null, thrown: boolean): Reach {
  if (!weapon || !(thrown || weapon.system.properties.includes("ranged"))) return "melee";
  return weapon.system.range || Infinity;
}

/** Without a token on either side there is no map to go by, and everyone reaches everyone. */
export function isInReach({ token: from }: Figure, { token: to }: Figure, reach: Reach): boolean {
  if (!from || !to) return true;
  return reach === "melee"
    ? areAdjacent(from, to)
    : from.parent === to.parent && feetBetween(from, to) <= reach;
}

/** How the weapon gets to the target: as it is usually used, thrown where that falls short, or not at all. */
export function wayTo(
  attacker: Figure,
  target: Figure,
  weapon: ItemOf<"weapon"> | null,
): "usual" | "thrown" | null {
  if (isInReach(attacker, target, reachOf(weapon, false))) return "usual";
  const isThrowable = weapon?.system.properties.includes("throwable");
  return isThrowable && isInReach(attacker, target, reachOf(weapon, true)) ? "thrown" : null;
}
