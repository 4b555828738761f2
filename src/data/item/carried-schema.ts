import { amount, html, whole } from "../fields.ts";

export const MAX_QUANTITY = 9999;

/** What every thing in an inventory has. */
export const carriedSchema = () => ({
  description: html(),
  quantity: whole(1, 0, MAX_QUANTITY),
  /** Inventory slots for each one. */
  slots: amount(1, 0, 99),
  /** In gold pieces, for each one. */
  price: amount(0, 0, 9_999_999),
});
