import { isItemOfType } from "../guards.ts";

export function isValuable(item: unknown): boolean {
  return isItemOfType(item, "gear") && item.system.valuable;
}

/** A valuable that has yet to give its XP. */
export function isUncounted(item: unknown): boolean {
  return isItemOfType(item, "gear") && item.system.valuable && !item.system.counted;
}
