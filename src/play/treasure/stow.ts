import { isPortable } from "../../data/item/stacks.ts";
import { minus, NO_COINS, worthOf, type Purse } from "../../rules/coins.ts";
import { isDone, named, type Asked } from "../writer/asked.ts";
import { stopIfSuperseded } from "../writer/leader.ts";
import { remove } from "../writer/move.ts";
import { added, lotOf } from "./pile.ts";
import { characterAt, isCount, purseIn, readPurse, setPurse } from "./purses.ts";
import { changeTreasuryOnce, treasuryHas } from "./treasury.ts";

/** Puts an item into the stash. A GM's item that nobody carries is copied. */
export async function stowItem({
  id,
  author,
  details,
}: Asked<{ item: string; quantity: number }>): Promise<string | null> {
  const item: unknown = await named(details.item);
  const { quantity } = details;
  if (!isPortable(item)) return treasuryHas(id) ? null : "itemGone";
  const isCarried = item.actor !== null && !item.pack;
  if (!(isCarried ? item.testUserPermission(author, "OWNER") : author.isGM)) return "notOwner";
  if (!isCount(quantity) || quantity < 1) return "notACount";
  if (!treasuryHas(id) && quantity > item.system._source.quantity) return "notThatMany";
  await changeTreasuryOnce(id, ({ stash }) => ({ stash: added(stash, NO_COINS, [lotOf(item, quantity)]) }));
  stopIfSuperseded();
  return !isCarried || (await remove(id, item, quantity)) ? null : "forbidden";
}

export async function stowCoins({
  id,
  author,
  details,
}: Asked<{ from: string; coins: Purse }>): Promise<string | null> {
  const [giver, coins] = [characterAt(details.from), readPurse(details.coins)];
  if (!giver) return "gone";
  if (!giver.testUserPermission(author, "OWNER")) return "notOwner";
  if (!coins || worthOf(coins) === 0) return "notACount";
  if (!isDone(giver, id)) {
    const left = minus(purseIn(giver), coins);
    if (!left) return "notThoseCoins";
    if (!(await setPurse(giver, id, left))) return "forbidden";
  }
  await changeTreasuryOnce(id, ({ stash }) => ({ stash: added(stash, coins, []) }));
  return null;
}
