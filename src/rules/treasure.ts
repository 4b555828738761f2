import { COINS, COPPER_IN, NO_COINS, worthOf, type Purse } from "./coins.ts";
import { sum } from "./dice.ts";

export const HIRELING_SHARE = 0.5;

/**
 * One purse for each share. Nobody makes change in a dungeon, so each kind of coin is dealt out as it is, and an odd
 * one goes to whoever is owed the most.
 */
export function splitCoins(coins: Purse, shares: readonly number[]): Purse[] {
  const all = sum(shares);
  const hands = shares.map((share) => ({ part: share / all, purse: { ...NO_COINS } }));
  const owed = ({ part, purse }: (typeof hands)[number]): number => part * worthOf(coins) - worthOf(purse);
  for (const coin of COINS)
    for (const { part, purse } of hands) purse[coin] = Math.floor(coins[coin] * part + 1e-9);
  for (const coin of COINS) {
    for (let odd = coins[coin] - sum(hands.map(({ purse }) => purse[coin])); odd > 0; odd--) {
      const [first] = hands.toSorted((a, b) => owed(b) - owed(a));
      if (first) first.purse[coin]++;
    }
  }
  return hands.map(({ purse }) => purse);
}

/** A gold piece's worth is 1 XP. */
export function xpFor(copper: number): number {
  return Math.floor(copper / COPPER_IN.gp);
}

/** Equal shares get equal XP, so a point that won't divide goes to nobody. */
export function splitXp(xp: number, shares: readonly number[]): number[] {
  return shares.map((share) => Math.floor((xp * share) / sum(shares)));
}

/** The XP at which a level is reached. Each level after the second takes twice the one before. */
export function xpForLevel(level: number, secondLevel: number): number {
  return level < 2 ? 0 : secondLevel * 2 ** (level - 2);
}

/** What a shop gives for so many, in copper: all of a valuable's price, and half of anything else's. */
export function saleOf(each: number, quantity: number, isValuable: boolean): number {
  return isValuable ? each * quantity : Math.floor((each * quantity) / 2);
}
