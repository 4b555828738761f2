import { sum } from "../../rules/dice.ts";
import { itemsOfType, type Character, type ItemOf } from "../guards.ts";

export const CARRIED_TYPES = ["weapon", "armor", "shield", "gear"] as const;
export type Carried = ItemOf<(typeof CARRIED_TYPES)[number]>;

export interface Load {
  used: number;
  capacity: number;
  encumbered: boolean;
}

export function slotsOf({ system }: Carried): number {
  return system.quantity * system.slots;
}

const COINS_IN_A_SLOT = 200;

export function coinSlotsOf({ system: { coins } }: Character): number {
  return Math.floor((coins.gp + coins.sp + coins.cp) / COINS_IN_A_SLOT);
}

/** A character has as many slots as Strength. */
export function loadOf(actor: Character): Load {
  const slots = sum(CARRIED_TYPES.flatMap((type) => itemsOfType(actor, type).map(slotsOf)));
  // Tenths of a slot don't add up exactly in binary.
  const used = Math.round((slots + coinSlotsOf(actor)) * 100) / 100;
  const capacity = actor.system.abilities.str;
  return { used, capacity, encumbered: used > capacity };
}
