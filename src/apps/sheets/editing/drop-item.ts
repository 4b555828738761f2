import { isItemOfType, itemsOfType, type ItemOf } from "../../../data/guards.ts";
import { lastPlace } from "../../../documents/item.ts";
import { edit } from "./stored.ts";

/** All that must be the same for two pieces of gear to share a row. */
function kindOf({ name, effects, system }: ItemOf<"gear">): string {
  const { description, kind, slots, price, light } = system;
  // The server rewrites the HTML that it saves, so only the words are compared.
  const words = new DOMParser().parseFromString(description, "text/html").body.textContent.trim();
  return JSON.stringify([
    name,
    words,
    kind,
    slots,
    price,
    light.radius,
    light.minutes,
    effects.map((effect) => effect.name),
  ]);
}

/** Gear joins a stack of the same. Anything else gets a row, since each can be equipped or broken on its own. */
export async function dropItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Promise<Item.Implementation | null> {
  const dropped: unknown = item;
  if (isItemOfType(dropped, "gear")) {
    const stack = itemsOfType(actor, "gear").find((held) => kindOf(held) === kindOf(dropped));
    if (stack) {
      await edit(stack, () => ({
        "system.quantity": stack.system._source.quantity + dropped.system.quantity,
      }));
      return stack;
    }
  }
  const data = { ...game.items.fromCompendium(item, { clearFolder: true }), sort: lastPlace(actor) };
  return (await Item.implementation.create(data as Item.CreateData, { parent: actor })) ?? null;
}
