import { sum } from "./dice.ts";

/** Largest first. */
export const COINS = ["gp", "sp", "cp"] as const;
export type Coin = (typeof COINS)[number];
export type Purse = Record<Coin, number>;

/** Sums are kept in copper, where they are whole numbers. */
export const COPPER_IN: Purse = { gp: 100, sp: 10, cp: 1 };

export function purseOf(count: (coin: Coin) => number): Purse {
  return { gp: count("gp"), sp: count("sp"), cp: count("cp") };
}

export const NO_COINS: Purse = purseOf(() => 0);

/** In copper. */
export function worthOf(purse: Purse): number {
  return sum(COINS.map((coin) => purse[coin] * COPPER_IN[coin]));
}

/** An item's price is stored in gold. */
export function inCopper(gold: number): number {
  return Math.round(gold * COPPER_IN.gp);
}

export function plus(one: Purse, other: Purse): Purse {
  return purseOf((coin) => one[coin] + other[coin]);
}

/** Null unless the purse has those very coins. */
export function minus(purse: Purse, taken: Purse): Purse | null {
  return COINS.every((coin) => taken[coin] <= purse[coin])
    ? purseOf((coin) => purse[coin] - taken[coin])
    : null;
}

/** The sum in the fewest coins. */
export function coinsFor(copper: number): Purse {
  return { gp: Math.floor(copper / 100), sp: Math.floor(copper / 10) % 10, cp: copper % 10 };
}

/** The purse after paying, or null if it is short. Small coins go first, which lightens it, and change comes back. */
export function pay(purse: Purse, copper: number): Purse | null {
  if (copper > worthOf(purse)) return null;
  const handed = { ...NO_COINS };
  for (const coin of COINS.toReversed()) {
    const owed = Math.max(0, copper - worthOf(handed));
    handed[coin] = Math.min(purse[coin], Math.ceil(owed / COPPER_IN[coin]));
  }
  // A large coin may have made some of the small ones needless.
  for (const coin of COINS) {
    const over = worthOf(handed) - copper;
    handed[coin] -= Math.min(handed[coin], Math.floor(over / COPPER_IN[coin]));
  }
  const change = coinsFor(worthOf(handed) - copper);
  return purseOf((coin) => purse[coin] - handed[coin] + change[coin]);
}
