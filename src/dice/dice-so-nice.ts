import { pause } from "../queue.ts";

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** The fight must go on, whatever becomes of an animation. */
const LONGEST_WAIT_MS = 10_000;

/** How many rolls a message had when this tab stopped waiting for them. */
const givenUp = new WeakMap<ChatMessage.Implementation, number>();

function diceSoNice(): DiceSoNice | undefined {
  return (game as { dice3d?: DiceSoNice }).dice3d;
}

/** The module holds its dice in the air while the tab is hidden, so there they count as stopped. */
export function diceAreRolling(message: ChatMessage.Implementation): boolean {
  if (!diceSoNice() || document.hidden || givenUp.get(message) === message.rolls.length) return false;
  return Boolean((message as { _dice3danimating?: boolean })._dice3danimating);
}

/** Resolves once this message's 3D dice have stopped; at once without the Dice So Nice module. */
export async function diceStopped(message: ChatMessage.Implementation): Promise<void> {
  const module = diceSoNice();
  if (!module || document.hidden) return;
  // Its hooks may run after ours, and waiting on a message that it isn't animating never ends.
  await pause(0);
  const { id, rolls } = message;
  if (!id || !diceAreRolling(message)) return;
  const listening = new AbortController();
  const hidden = new Promise((resolve) =>
    document.addEventListener("visibilitychange", resolve, { signal: listening.signal }),
  );
  await Promise.race([module.waitFor3DAnimationByMessageID(id), hidden, pause(LONGEST_WAIT_MS)]);
  listening.abort();
  givenUp.set(message, Math.max(rolls.length, givenUp.get(message) ?? 0));
}
