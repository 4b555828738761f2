import { amount, html, toggle, whole } from "../fields.ts";
import { powersField } from "../fragments.ts";

export const MAX_QUANTITY = 9999;

/** What every thing in an inventory has. */
export const carriedSchema = () => ({
  description: html(),
  powers: powersField(),
  quantity: whole(1, 0, MAX_QUANTITY),
  /** On a monster: it is there to be looted, and does nothing for the monster. */
  reward: toggle(),
  /** Inventory slots for each one. */
  slots: amount(1, 0, 99),
  /** In gold pieces, for each one. */
  price: amount(0, 0, 9_999_999),
});
