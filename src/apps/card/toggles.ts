import type { Card } from "../../data/guards.ts";

// What this reader has opened or ticked on a card. It is kept here, since a card is drawn again at every change.

const toggled = new WeakMap<Card, Set<string>>();

/** Whether it has been switched from how it starts. */
export function isToggled(card: Card, key: string): boolean {
  return toggled.get(card)?.has(key) ?? false;
}

export function toggle(card: Card, key: string): void {
  const keys = toggled.get(card) ?? new Set();
  if (!keys.delete(key)) keys.add(key);
  toggled.set(card, keys);
}
