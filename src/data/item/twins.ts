import { isItemOfType } from "../guards.ts";

function ruleOf(item: unknown): string {
  return isItemOfType(item, "feature") && item.system.key ? `${item.system.key} ${item.system.value}` : "";
}

/** Whether an item stands for what a class grants under the UUID `grant`, even if it was dragged in by hand. */
export function standsFor(item: Item.Implementation, grant: string, granted: Item.Implementation): boolean {
  const own = item.flags.pennetra?.grant;
  if (own) return own === grant;
  const isSameRule = ruleOf(item) !== "" && ruleOf(item) === ruleOf(granted);
  return item.type === granted.type && (item.name === granted.name || isSameRule);
}

function areTwins(one: Item.Implementation, other: Item.Implementation): boolean {
  const [first, second]: unknown[] = [one, other];
  if (isItemOfType(first, "class") && isItemOfType(second, "class"))
    return first.system.key === second.system.key;
  const [grant, otherGrant] = [one, other].map(({ flags }) => flags.pennetra?.grant);
  return grant ? standsFor(other, grant, one) : Boolean(otherGrant && standsFor(one, otherGrant, other));
}

/** Whether its actor had this class or granted feature before this copy of it. */
export function isSecondCopy(item: Item.Implementation): boolean {
  const held = item.actor?.items.contents ?? [];
  const place = held.findIndex((each) => each === item);
  return held.slice(0, place < 0 ? undefined : place).some((earlier) => areTwins(item, earlier));
}
