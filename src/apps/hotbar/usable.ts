import { isCreature } from "../../data/guards.ts";
import { usablePowers } from "../../data/item/powers.ts";

const USABLE_TYPES = ["weapon", "ability", "feature", "challenge"];

/** An item that does something, on a character or monster. */
export function isUsable(item: unknown): item is Item.Implementation {
  return (
    item instanceof Item &&
    isCreature(item.actor) &&
    (USABLE_TYPES.includes(item.type) || usablePowers(item).length > 0)
  );
}
