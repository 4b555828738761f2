import type { Card, Creature } from "../../data/guards.ts";
import { isWriter, stopIfSuperseded, thisTab } from "./leader.ts";

// When the writer changes tabs, a write from the old tab can arrive late and overwrite a newer one:
// 1. Every write carries the id of its tab, and this tab remembers what it last wrote to each document.
// 2. When a write from another tab arrives for such a document, the document is marked as overwritten.
// 3. Before its next job, the writer writes what it remembered again.

type Written = Card | Creature;

/** How many documents to remember. A late write is for one of the most recent. */
const WRITES_REMEMBERED = 200;

const lastWritten = new Map<Written, object>();
const overwritten = new Set<Written>();

/** A token's own actor goes with its token. */
export function exists(document: Written): boolean {
  if (document instanceof ChatMessage) return game.messages.has(document.id ?? "");
  const { token } = document;
  return token ? Boolean(token.parent?.tokens.has(token.id ?? "")) : game.actors.has(document.id ?? "");
}

/** Runs writes to a document that may be deleted meanwhile. If it is, they end quietly. */
export async function whileItExists(document: Written, writes: () => Promise<unknown>): Promise<void> {
  try {
    if (exists(document)) await writes();
  } catch (error) {
    if (exists(document)) throw error;
  }
}

/** Writes to a card's or an actor's `system`, as the writer. `others` go in the same update, but aren't repaired. */
export async function write(document: Written, system: object, others: object = {}): Promise<void> {
  stopIfSuperseded();
  const whole = { ...lastWritten.get(document), ...system };
  lastWritten.delete(document);
  lastWritten.set(document, whole);
  const [oldest] = lastWritten.keys();
  if (oldest && lastWritten.size > WRITES_REMEMBERED) lastWritten.delete(oldest);
  const writable = document as unknown as { update(data: object, options: object): Promise<unknown> };
  await whileItExists(document, () =>
    writable.update(foundry.utils.mergeObject({ system: { ...system } }, others), { pennetraTab: thisTab }),
  );
}

/** Writes again whatever a held write has undone. The writer does this before it reads anything. */
export async function repair(): Promise<void> {
  for (const document of overwritten) {
    overwritten.delete(document);
    await write(document, lastWritten.get(document) ?? {});
  }
}

/** Calls back when there is something to repair. */
export function watchForHeldWrites(onOverwritten: () => void): void {
  const look = (updated: unknown, changes: unknown, options: object): void => {
    const document = [...lastWritten.keys()].find((each) => each === updated);
    const tab: unknown = Reflect.get(options, "pennetraTab");
    if (!document || tab === thisTab) return;
    // An edit with no tab on it is a user's own, such as an import. It is newer than ours, so it stands.
    if (!isWriter() || (!tab && touches(changes, lastWritten.get(document)))) lastWritten.delete(document);
    else if (tab) {
      overwritten.add(document);
      onOverwritten();
    }
  };
  Hooks.on("updateActor", look);
  Hooks.on("updateChatMessage", look);
}

function touches(changes: unknown, system: object = {}): boolean {
  return Object.keys(system).some((key) => foundry.utils.hasProperty(Object(changes), `system.${key}`));
}
