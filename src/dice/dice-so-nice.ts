import { pause } from "../queue.ts";

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** A hidden tab never finishes its animation, and the fight must go on. */
const LONGEST_WAIT_MS = 10_000;

function diceSoNice(): DiceSoNice | undefined {
  return (game as { dice3d?: DiceSoNice }).dice3d;
}

export function diceAreRolling(message: ChatMessage.Implementation): boolean {
  return Boolean(diceSoNice() && (message as { _dice3danimating?: boolean })._dice3danimating);
}

/** Resolves once this message's 3D dice have stopped; at once without the Dice So Nice module. */
export async function diceStopped(message: ChatMessage.Implementation): Promise<void> {
  const module = diceSoNice();
  if (!module) return;
  // Its hooks may run after ours, and waiting on a message that it isn't animating never ends.
  await pause(0);
  if (!message.id || !diceAreRolling(message)) return;
  await Promise.race([module.waitFor3DAnimationByMessageID(message.id), pause(LONGEST_WAIT_MS)]);
}
