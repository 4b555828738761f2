import type { Carried } from "../../data/actor/encumbrance.ts";
import { MAX_QUANTITY } from "../../data/item/carried-schema.ts";
import { isPortable } from "../../data/item/stacks.ts";
import type { Lot, ClaimPart, Pile } from "../../data/treasure-schema.ts";
import { minus, NO_COINS, plus, worthOf, type Purse } from "../../rules/coins.ts";
import { sum } from "../../rules/dice.ts";

export const EMPTY_PILE: Pile = { coins: NO_COINS, lots: [], claims: [] };

export function lotsLeft({ lots }: Pile): Lot[] {
  return lots.filter(({ quantity }) => quantity > 0);
}

export function isEmpty(pile: Pile): boolean {
  return worthOf(pile.coins) === 0 && lotsLeft(pile).length === 0;
}

/** A torch is put out on its way into a pile. Its burning time is kept only if the whole stack goes. */
function flameOf(item: Carried, quantity: number): object {
  if (!("flame" in item.system)) return {};
  const { until, left } = item.system.flame;
  const burns = until === null ? left : Math.max(0, Math.round(until - game.time.worldTime));
  return { flame: { until: null, left: quantity < item.system._source.quantity ? 0 : burns } };
}

/** So many of an item as a lot, without its last owner's state, such as being lit or thrown. */
export function lotOf(item: Carried, quantity: number, changes: object = {}): Lot {
  const { name, type, img, effects, flags, system } = item.toObject();
  const plain = {
    ...system,
    quantity: 1,
    reward: false,
    ...flameOf(item, quantity),
    ...(item.type === "weapon" && { equipped: true, thrown: 0 }),
    ...changes,
  };
  const own = { ...flags, pennetra: { ...flags.pennetra, requests: [] } };
  return {
    id: foundry.utils.randomID(),
    quantity,
    item: { name, type, img, effects, flags: own, system: plain },
  };
}

/** The lot as an item that is in no inventory. Null for what can't be carried. */
export function itemOf({ item, quantity }: Lot): Carried | null {
  const data: object = foundry.utils.mergeObject(item, { system: { quantity } }, { inplace: false });
  const made: unknown = new Item.implementation(data as Item.CreateData);
  return isPortable(made) ? made : null;
}

/** Equal for lots that can share a row. Ids and dates are left out, since they differ between copies of one item. */
function kindOf({ item }: Lot): string {
  return JSON.stringify(item, (key, value: unknown) =>
    key === "_id" || key === "_stats" ? undefined : value,
  );
}

/** Like things share a row. */
export function added<Whole extends Pile>(pile: Whole, coins: Purse, more: readonly Lot[]): Whole {
  const lots = pile.lots.map((lot) => ({ ...lot }));
  for (const lot of more) {
    const like = lots.find(
      (held) => kindOf(held) === kindOf(lot) && held.quantity + lot.quantity <= MAX_QUANTITY,
    );
    if (like) like.quantity += lot.quantity;
    else lots.push({ ...lot });
  }
  return { ...pile, coins: plus(pile.coins, coins), lots };
}

export function coinsIn(parts: readonly ClaimPart[]): Purse {
  return parts.map(({ coins }) => coins).reduce(plus, NO_COINS);
}

function recounted({ lots }: Pile, parts: readonly ClaimPart[], sign: 1 | -1): Lot[] {
  const named = parts.flatMap((part) => part.lots);
  const count = (id: string): number =>
    sum(named.filter(({ lot }) => lot === id).map(({ quantity }) => quantity));
  return lots.map((lot) => ({ ...lot, quantity: lot.quantity + sign * count(lot.id) }));
}

/** The pile without these parts, and with a note of who is owed them. Null if it hasn't that much. */
export function claimed(pile: Pile, id: string, parts: ClaimPart[]): Pile | null {
  const [coins, lots] = [minus(pile.coins, coinsIn(parts)), recounted(pile, parts, -1)];
  const isKnown = parts.every((part) => part.lots.every(({ lot }) => lots.some((held) => held.id === lot)));
  if (!coins || !isKnown || lots.some(({ quantity }) => quantity < 0)) return null;
  return { coins, lots, claims: [...pile.claims, { id, parts }] };
}

/** The pile with the parts of a claim that couldn't be handed over back in it. */
export function unclaimed(pile: Pile, id: string, parts: readonly ClaimPart[]): Pile {
  const isKept = (part: ClaimPart): boolean => !parts.some(({ to }) => to === part.to);
  return {
    coins: plus(pile.coins, coinsIn(parts)),
    lots: recounted(pile, parts, 1),
    claims: pile.claims.map((claim) => (claim.id === id ? { id, parts: claim.parts.filter(isKept) } : claim)),
  };
}

export function lotsIn(pile: Pile, part: ClaimPart): Lot[] {
  return part.lots.flatMap(({ lot, quantity }) => {
    const held = pile.lots.find(({ id }) => id === lot);
    return held ? { ...held, quantity } : [];
  });
}
