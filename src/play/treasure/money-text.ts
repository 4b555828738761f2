import { t } from "../../i18n.ts";
import { COINS, coinsFor, type Purse } from "../../rules/coins.ts";

/** "1,200 gp 5 sp". An empty purse is "0 gp". */
export function coinsText(purse: Purse): string {
  const held = COINS.filter((coin) => purse[coin] > 0);
  return (held.length > 0 ? held : (["gp"] as const))
    .map((coin) => t(`Treasure.Coins.${coin}`, { count: wholeText(purse[coin]) }))
    .join(" ");
}

export function priceText(copper: number): string {
  return coinsText(coinsFor(copper));
}

export function wholeText(count: number): string {
  return count.toLocaleString(game.i18n.lang);
}

/** "3 × Torch", or "Torch". */
export function lotText(name: string, quantity: number): string {
  return quantity === 1 ? name : t("Treasure.several", { name, quantity });
}
