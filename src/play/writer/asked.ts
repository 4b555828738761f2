import { listOf, storedAt } from "../../data/paths.ts";

/**
 * A request as its handler sees it. `author` comes from the server and can be trusted. `details` could hold anything.
 */
export interface Asked<Details> {
  id: string;
  author: User.Implementation;
  details: Partial<Record<keyof Details, unknown>>;
}

type Changed = Actor.Implementation | Item.Implementation;

const DONE = "flags.pennetra.requests";
const REQUESTS_REMEMBERED = 20;

/** The actor or item that a detail names. Null once it has been deleted. */
export async function named(uuid: unknown): Promise<Changed | null> {
  const found = typeof uuid === "string" ? await fromUuid(uuid).catch(() => null) : null;
  return found instanceof Actor.implementation || found instanceof Item.implementation
    ? (found as Changed)
    : null;
}

export function isDone(document: Changed, id: string): boolean {
  return listOf(storedAt(document, DONE)).includes(id);
}

/** Writes the changes and the request's id in one update, unless the id is there. False if a hook forbade it. */
export async function updateOnce(
  document: Changed,
  id: string,
  changes: Record<string, unknown>,
  options: object = {},
): Promise<boolean> {
  if (isDone(document, id)) return true;
  const done = [...listOf(storedAt(document, DONE)), id].slice(-REQUESTS_REMEMBERED);
  const writable = document as unknown as { update(data: object, options: object): Promise<unknown> };
  await writable.update(foundry.utils.expandObject({ ...changes, [DONE]: done }), options);
  return isDone(document, id);
}

/** Creates the item with the request's id on it. False if a hook forbade it. */
export async function createMarked(
  actor: Actor.Implementation,
  id: string,
  item: object,
  itemId = id,
): Promise<boolean> {
  const data: object = foundry.utils.mergeObject(item, { _id: itemId, [DONE]: [id] }, { inplace: false });
  await actor.createEmbeddedDocuments("Item", [data as Item.CreateData], { keepId: true });
  return actor.items.has(itemId);
}
