import { MAX_QUANTITY } from "../../data/item/carried-schema.ts";
import { isPortable } from "../../data/item/stacks.ts";
import type { Lot } from "../../data/treasure-schema.ts";
import { warn } from "../../notifications.ts";
import { postLoot } from "../../play/treasure/loot-card.ts";
import { added, EMPTY_PILE, lotOf } from "../../play/treasure/pile.ts";
import { named } from "../../play/writer/asked.ts";
import type { Cache } from "./parse-treasure.ts";

/** Puts what a treasure link names on a card, which the GM hands over once the party has found it. */
export async function revealTreasure(cache: Cache, label: string): Promise<void> {
  if (!game.user.isGM) return warn("Refusal.gmOnly");
  const lots: Lot[] = [];
  for (const { uuid, quantity } of cache.things) {
    const item: unknown = await named(uuid);
    if (!isPortable(item)) return warn("Link.notAnItem", { uuid });
    if (quantity > MAX_QUANTITY) return warn("Link.Problem.treasure", { word: quantity });
    lots.push(lotOf(item, quantity));
  }
  await postLoot({ ...added(EMPTY_PILE, cache.coins, lots), table: label, fallen: [], notes: [] }, "gm");
}
