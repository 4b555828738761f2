import { isItemOfType, type Creature } from "../../data/guards.ts";
import { isSingleUse } from "../../data/item/missiles.ts";
import { powersOf } from "../../data/item/powers.ts";
import { isPortable } from "../../data/item/stacks.ts";
import type { ItemChange } from "../../rules/change.ts";
import type { Entry } from "../../rules/ledger.ts";
import { SPENT_SPELL } from "../../rules/powers/power.ts";
import { actorOf } from "../card/figures.ts";
import { secondsLeft } from "../exploring/flames.ts";
import { periodOf, spentOf, withSpent } from "../powers/uses.ts";
import { createMarked, isDone, updateOnce } from "./asked.ts";

type Update = Record<string, unknown>;

const USES_SPENT: Partial<Record<ItemChange["action"], number>> = {
  spend: 1,
  recharge: -1,
  exhaust: SPENT_SPELL,
};

function countedUse(
  item: Item.Implementation,
  entry: Entry,
  { action, power: index }: ItemChange,
  undo: boolean,
): Update | null {
  const power = powersOf(item).find((owned) => owned.index === index)?.power;
  // A use from an earlier round or fight has come back by itself.
  if (!power || (undo && power.uses.spentIn !== periodOf(power, entry))) return null;
  const step = USES_SPENT[action] ?? 0;
  const spent = Math.max(0, spentOf(power, entry) + (undo ? -step : step));
  return { "system.powers": withSpent(item, index, Math.min(99, spent), periodOf(power, entry)) };
}

function updateFor(
  item: Item.Implementation,
  entry: Entry,
  change: ItemChange,
  undo: boolean,
): Update | null {
  const { action } = change;
  if (action in USES_SPENT) return countedUse(item, entry, change, undo);
  const thing: unknown = item;
  if (!isPortable(thing)) return null;
  if (isItemOfType(thing, "gear") && action === "snuff") {
    const left = secondsLeft(thing);
    return {
      "system.flame": undo && left ? { until: game.time.worldTime + left, left: 0 } : { until: null, left },
    };
  }
  // One that has been picked up already isn't given back twice.
  if (isItemOfType(thing, "weapon") && action === "throw")
    return { "system.thrown": Math.max(0, thing.system.thrown + (undo ? -1 : 1)) };
  // Gear or a flask that is broken or dropped is simply lost.
  const isKept = thing.type !== "gear" && !isSingleUse(thing);
  if (isKept && action === "break") return { "system.broken": !undo };
  if (isKept && action === "drop") return { "system.equipped": undo };
  return { "system.quantity": Math.max(0, thing.system._source.quantity + (undo ? 1 : -1)) };
}

async function gain(actor: Creature, mark: string, { item, from }: ItemChange, undo: boolean): Promise<void> {
  const gained = actor.items.find((held) => isDone(held, mark));
  if (undo) {
    await gained?.delete();
    return;
  }
  const original = actorOf({ actor: from })?.items.get(item);
  if (gained || !original) return;
  const system = {
    quantity: 1,
    ...("thrown" in original.system && { thrown: 0 }),
    ...("flame" in original.system && { flame: { until: null, left: 0 } }),
    ...("equipped" in original.system && { equipped: false }),
  };
  await createMarked(
    actor,
    mark,
    foundry.utils.mergeObject(original.toObject(), { system }),
    foundry.utils.randomID(),
  );
}

/**
 * Makes an entry's changes to items, or with `undo` reverses them. Each item records the change's id, so a repeat skips
 * it.
 */
export async function changeItems(actor: Creature, entry: Entry, undo: boolean): Promise<void> {
  for (const [place, change] of entry.items.entries()) {
    const mark = `${entry.id}.${place}`;
    if (change.action === "gain") {
      await gain(actor, mark, change, undo);
      continue;
    }
    const item = actor.items.get(change.item);
    const update = item && updateFor(item, entry, change, undo);
    if (item && update) await updateOnce(item, undo ? `${mark}.undone` : mark, update);
  }
}
