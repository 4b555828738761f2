import { itemsOfType, type ItemOf } from "../../data/guards.ts";

export function thrownWeapons(actor: Actor.Implementation): ItemOf<"weapon">[] {
  return itemsOfType(actor, "weapon").filter(({ system }) => system.thrown > 0);
}

export async function gatherThrown(actor: Actor.Implementation): Promise<void> {
  const updates = thrownWeapons(actor).map(({ id }) => ({ _id: id, system: { thrown: 0 } }));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}
