import { isCreature } from "../../data/guards.ts";

const USABLE_TYPES = ["weapon", "ability", "feature", "challenge"];

/** An item that does something, on a character or monster. */
export function isUsable(item: unknown): item is Item.Implementation {
  return item instanceof Item && USABLE_TYPES.includes(item.type) && isCreature(item.actor);
}
