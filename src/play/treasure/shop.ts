import { SYSTEM_ID } from "../../constants.ts";
import type { Carried } from "../../data/actor/encumbrance.ts";
import { isPortable } from "../../data/item/stacks.ts";
import { isValuable } from "../../data/item/valuables.ts";
import type { Shop } from "../../data/treasure-schema.ts";
import { createQueue } from "../../queue.ts";
import { inCopper } from "../../rules/coins.ts";
import { saleOf } from "../../rules/treasure.ts";
import { named } from "../writer/asked.ts";

const PRICED_LISTS = ["weapons", "armor", "gear"];

export interface Ware {
  item: Carried;
  /** In copper, before the GM's own price for it. */
  usual: number;
  /** Null while it is off sale. */
  price: number | null;
}

export function shop(): Shop {
  return { isOpen: true, percent: 100, prices: [], ...game.settings.get(SYSTEM_ID, "shop") };
}

const inOrder = createQueue();

/** For a GM. Each change starts from the one before, however fast they come. */
export async function changeShop(change: (now: Shop) => Partial<Shop>): Promise<void> {
  await inOrder(() => game.settings.set(SYSTEM_ID, "shop", { ...shop(), ...change(shop()) }));
}

/** Null takes it off sale, and undefined gives it its listed price again. */
export function setPrice(uuid: string, copper: number | null | undefined): Promise<void> {
  return changeShop(({ prices }) => ({
    prices: [
      ...prices.filter((own) => own.uuid !== uuid),
      ...(copper === undefined ? [] : [{ uuid, copper }]),
    ],
  }));
}

async function loadLists(): Promise<unknown[]> {
  const lists = PRICED_LISTS.map(
    async (name) => (await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? [],
  );
  return (await Promise.all(lists)).flat();
}

/** Fetched once, since a search draws the shop at every key. */
let lists: Promise<unknown[]> | undefined;

/** Everything in the priced lists, and whatever else the GM has given a price. */
export async function wares(): Promise<Ware[]> {
  lists ??= loadLists();
  const listed = (await lists)
    .filter(isPortable)
    .filter((item) => item.system.price > 0 && !isValuable(item));
  const { percent, prices } = shop();
  const others = prices.filter(
    ({ uuid, copper }) => copper !== null && !listed.some((item) => item.uuid === uuid),
  );
  const added: unknown[] = await Promise.all(others.map(({ uuid }) => named(uuid)));
  return [...listed, ...added.filter(isPortable)].map((item) => {
    const usual = Math.max(1, Math.round((inCopper(item.system.price) * percent) / 100));
    const own = prices.find(({ uuid }) => uuid === item.uuid);
    return { item, usual, price: own ? own.copper : usual };
  });
}

/**
 * What the shop pays for so many, in copper. It starts from the shop's own price where that is lower than the item's,
 * or buying cheap and selling back would make money.
 */
export function offerFor(item: Carried, quantity: number, stock: readonly Ware[]): number {
  if ("broken" in item.system && item.system.broken) return 0;
  const asked = stock.flatMap((ware) => (ware.item.name === item.name ? (ware.price ?? []) : []));
  return saleOf(Math.min(inCopper(item.system.price), ...asked), quantity, isValuable(item));
}
