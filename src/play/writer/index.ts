import { isCard, isRequest } from "../../data/guards.ts";
import { diceStopped } from "../../dice/dice-so-nice.ts";
import { messageOf, warn } from "../../notifications.ts";
import { createQueue, pause } from "../../queue.ts";
import { byTime } from "../card/post.ts";
import { carryOut } from "./carry-out.ts";
import { lastWriterDone, signOff } from "./handover.ts";
import { claimWriter, isWriter, Superseded } from "./leader.ts";
import { needsSettling, settleCard } from "./settle.ts";

/** A writer that has left work lying for this long is taken to be a closed tab. */
const SILENCE_MS = 4000;

const inOrder = createQueue();
let wasWriter = false;
let lastSignOfWriter = 0;

/** Resolves once the work in hand is done. Halfway through it, a creature may stand up only to fall again. */
export function writerAtRest(): Promise<void> {
  return inOrder(() => Promise.resolve());
}

function isWork(message: ChatMessage.Implementation): boolean {
  const found: unknown = game.messages.get(message.id ?? "");
  return isRequest(found) || (isCard(found) && needsSettling(found));
}

async function work(message: unknown): Promise<void> {
  try {
    if (isRequest(message)) await carryOut(message);
    if (isCard(message)) await settleCard(message);
  } catch (error) {
    if (error instanceof Superseded) return;
    // The message stays in the log as it was, and is tried again at the next catch-up.
    console.error(error);
    warn("Refusal.failed", { error: messageOf(error) });
  }
}

/** Another tab of this user is the writer. This one takes over if the work isn't done. */
async function standBy(message: ChatMessage.Implementation): Promise<void> {
  do await pause(SILENCE_MS);
  while (isWork(message) && Date.now() - lastSignOfWriter < SILENCE_MS);
  const found: unknown = message;
  const waitsForDefender = isCard(found) && found.system.state === "asking";
  if (isWork(message) && !waitsForDefender && game.user.isActiveGM) await claimWriter();
}

async function take(message: ChatMessage.Implementation): Promise<void> {
  if (!game.user.isActiveGM || !isWork(message)) return;
  await diceStopped(message);
  if (!isWriter()) return standBy(message);
  await inOrder(async () => {
    if (isWriter() && isWork(message)) await work(message);
  });
}

/** The one pass over the whole log, made only when someone comes, goes or takes over. */
function catchUp({ hasLeft }: { hasLeft: boolean }): void {
  const takesOver = isWriter() && !wasWriter;
  if (wasWriter && !isWriter()) void inOrder(signOff);
  wasWriter = isWriter();
  const waiting = game.user.isActiveGM ? game.messages.filter(isWork) : [];
  if (takesOver && waiting.length) {
    // Listened for at once, though this tab may have work of its own to finish first.
    const handedOver = lastWriterDone({ hasLeft });
    void inOrder(() => handedOver);
  }
  for (const message of waiting.sort(byTime)) void take(message);
}

/** Has one tab of the active GM work through cards and requests, in order. */
export function startWriter(): void {
  if (!game.user.isGM) return;
  const noteSign = (userId: string): void => {
    if (userId === game.user.id) lastSignOfWriter = Date.now();
  };
  Hooks.on("createChatMessage", (message) => void take(message));
  Hooks.on("updateChatMessage", (message, _changes, _options, userId) => {
    noteSign(userId);
    void take(message);
  });
  Hooks.on("deleteChatMessage", (_message, _options, userId) => noteSign(userId));
  Hooks.on("userConnected", (_user, connected) => catchUp({ hasLeft: !connected }));
  Hooks.on("updateUser", () => {
    if (isWriter() !== wasWriter) catchUp({ hasLeft: false });
  });
  // The tab that the GM is using is surely alive, and isn't slowed down as a background tab is.
  for (const event of ["pointerdown", "keydown"])
    window.addEventListener(event, () => void claimWriter(), true);
  void claimWriter();
}
