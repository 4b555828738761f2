import type { Carried } from "../../data/actor/encumbrance.ts";
import { isCreature, type Creature } from "../../data/guards.ts";
import { countAtHand } from "../../data/item/missiles.ts";
import { isPortable, stackFor } from "../../data/item/stacks.ts";
import { lastPlace } from "../../documents/item.ts";
import { createMarked, isDone, named, updateOnce, type Asked } from "./asked.ts";

export interface ItemMove {
  /** UUIDs. */
  item: string;
  to: string;
  quantity: number;
}

function hasArrived(to: Creature, id: string): boolean {
  return to.items.some((item) => isDone(item, id));
}

function add(id: string, item: Carried, to: Creature, quantity: number): Promise<boolean> {
  const stack = stackFor(to, item, quantity);
  if (stack) return updateOnce(stack, id, { "system.quantity": stack.system._source.quantity + quantity });
  const isPart = quantity < item.system._source.quantity;
  const system = {
    quantity,
    ...(item.type === "gear" && isPart && { flame: { until: null, left: 0 } }),
    // Those at hand go first, so one dagger of three arrives ready though another lies where it was thrown.
    ...(item.type === "weapon" && { thrown: Math.max(0, quantity - countAtHand(item)) }),
    // What to wear is for its new owner to say.
    ...((item.type === "armor" || item.type === "shield") && { equipped: false }),
  };
  return createMarked(to, id, foundry.utils.mergeObject(item.toObject(), { system, sort: lastPlace(to) }));
}

/** Gives a creature so many copies of an item, once for each `id`. False if a hook forbade it. */
export async function deliver(id: string, item: Carried, to: Creature, quantity: number): Promise<boolean> {
  return hasArrived(to, id) || add(id, item, to, quantity);
}

/** Takes so many of an item from its owner, once for each `id`. False if a hook forbade it. */
export async function remove(id: string, item: Carried, quantity: number): Promise<boolean> {
  if (isDone(item, id)) return true;
  const left = item.system._source.quantity - quantity;
  return left > 0 ? updateOnce(item, id, { "system.quantity": left }) : Boolean(await item.delete());
}

/**
 * Moves so many of an item to another creature, once for each `id`, and gives null or a refusal. It adds before it
 * takes, so a writer that drops out between the two loses nothing. Whether it is allowed is the caller's to check.
 */
export async function transfer(
  id: string,
  item: unknown,
  to: Creature,
  quantity: number,
): Promise<string | null> {
  const arrived = hasArrived(to, id);
  if (!isPortable(item)) return arrived ? null : "itemGone";
  if (item.actor === to || isDone(item, id)) return null;
  const held = item.system._source.quantity;
  if (!arrived) {
    if (!Number.isInteger(quantity) || quantity < Math.min(1, held) || quantity > held) return "notThatMany";
    if (!(await add(id, item, to, quantity))) return "forbidden";
  }
  return (await remove(id, item, quantity)) ? null : "forbidden";
}

/** A gift: from a creature that the author owns, to one that they can see or that a player owns. */
export async function move({ id, author, details }: Asked<ItemMove>): Promise<string | null> {
  const item = await named(details.item);
  const to: unknown = await named(details.to);
  if (!isCreature(to)) return "gone";
  if (item && !(item.parent && item.testUserPermission(author, "OWNER"))) return "notOwner";
  if (!to.hasPlayerOwner && !to.testUserPermission(author, "LIMITED")) return "stranger";
  return transfer(id, item, to, Number(details.quantity));
}
