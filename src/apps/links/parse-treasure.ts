import { COINS, NO_COINS, type Purse } from "../../rules/coins.ts";

// The syntax is public: see docs/links.md.
export interface Cache {
  coins: Purse;
  things: { uuid: string; quantity: number }[];
}

const COUNT = /^[1-9]\d{0,5}$/;
const UUID = /^[A-Z]\w*(\.[\w-]+)+$/;

/** Reads "14 gp 2 Item.abc Item.def", or gives the first word that doesn't belong. */
export function parseTreasure(words: readonly string[]): Cache | string {
  const cache: Cache = { coins: { ...NO_COINS }, things: [] };
  if (words.length === 0) return "";
  let count = 0;
  for (const word of words) {
    const coin = COINS.find((each) => each === word);
    if (!count && COUNT.test(word)) {
      count = Number(word);
      continue;
    }
    if (coin && count) cache.coins[coin] += count;
    else if (UUID.test(word)) cache.things.push({ uuid: word, quantity: count || 1 });
    else return word;
    count = 0;
  }
  return count ? String(count) : cache;
}
