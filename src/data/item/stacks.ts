import { CARRIED_TYPES, type Carried } from "../actor/encumbrance.ts";
import { isItemOfType, itemsOfType, type ItemOf } from "../guards.ts";
import { MAX_QUANTITY } from "./carried-schema.ts";

/** Whether it can change hands. A claw can't, and nor can a skill. */
export function isPortable(item: unknown): item is Carried {
  if (isItemOfType(item, "weapon")) return !item.system.properties.includes("natural");
  return CARRIED_TYPES.some((type) => isItemOfType(item, type));
}

/** All that must be the same for two pieces of gear to share a row. */
function kindOf({ name, effects, system }: ItemOf<"gear">): string {
  const { description, kind, slots, price, light, powers } = system;
  // The server rewrites the HTML that it saves, so only the words are compared.
  const words = new DOMParser().parseFromString(description, "text/html").body.textContent.trim();
  const effectNames = effects.map((effect) => effect.name);
  return JSON.stringify([name, words, kind, slots, price, light.radius, light.minutes, effectNames, powers]);
}

/**
 * The actor's row that so many of this item would join. Only gear has one, since anything else can be equipped or
 * broken on its own. A stack's one lit or half-burnt light goes only with the whole stack, and keeps its row.
 */
export function stackFor(
  actor: Actor.Implementation,
  item: unknown,
  quantity: number,
): ItemOf<"gear"> | undefined {
  if (!isItemOfType(item, "gear")) return undefined;
  const { flame, _source } = item.system;
  if (quantity === _source.quantity && (flame.until !== null || flame.left > 0)) return undefined;
  return itemsOfType(actor, "gear").find(
    (held) => kindOf(held) === kindOf(item) && held.system._source.quantity + quantity <= MAX_QUANTITY,
  );
}
