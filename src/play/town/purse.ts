import type { Character } from "../../data/guards.ts";
import { pay, worthOf } from "../../rules/coins.ts";
import { isDone, updateOnce } from "../writer/asked.ts";

/** In copper. */
export function moneyOf({ system }: Character): number {
  return worthOf(system._source.coins);
}

/** It can pay now, or has paid for this very request. */
export function canAfford(payer: Character, id: string, price: number): boolean {
  return isDone(payer, id) || moneyOf(payer) >= price;
}

/** Pays once for each `id`. If the purse has shrunk since the price was checked, it gives what it has. */
export function payOnce(payer: Character, id: string, price: number): Promise<boolean> {
  const coins = pay(payer.system._source.coins, Math.min(price, moneyOf(payer)));
  return updateOnce(payer, id, { "system.coins": coins });
}
