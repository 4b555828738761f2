import type { Card, Creature } from "../../data/guards.ts";
import { isWriter, stopIfSuperseded, thisTab } from "./leader.ts";

// A write from the last writer can be held up on its way, and arrive after this one has written the same document.
// It then puts back HP or receipts that are out of date. So each write names its tab, and this tab remembers its own.

type Written = Card | Creature;

/** As much as a held write could be about. */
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

/** Writes to a card's or an actor's `system`, as the writer. `others` are written too, but never again. */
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
    // Anyone else's edit of the same numbers is newer than this tab's.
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
