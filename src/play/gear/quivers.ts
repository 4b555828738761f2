import type { ItemOf } from "../../data/guards.ts";
import { needsQuiver } from "../../data/item/missiles.ts";
import { countOf } from "../exploring/supplies.ts";

/** The one that it came with, and its owner's spares. Null when they aren't counted, as a monster's aren't. */
export function quiversFor(weapon: ItemOf<"weapon">): number | null {
  const { actor, system } = weapon;
  if (actor?.type !== "character" || !needsQuiver(weapon)) return null;
  return Number(!system.emptied) + countOf(actor, "quiver");
}
