import { SYSTEM_ID } from "../../constants.ts";
import { createQueue } from "../../queue.ts";

export const thisTab = foundry.utils.randomID();

/** True in exactly one tab of the active GM. A GM can be logged in twice, and both tabs get every hook. */
export function isWriter(): boolean {
  return game.user.isActiveGM && game.user.getFlag(SYSTEM_ID, "writerTab") === thisTab;
}

/** Makes this the tab that writes whenever its user is the active GM. The last tab to ask has it. */
export async function claimWriter(): Promise<void> {
  if (!game.user.isGM || game.user.getFlag(SYSTEM_ID, "writerTab") === thisTab) return;
  await game.user.setFlag(SYSTEM_ID, "writerTab", thisTab);
}

/** Runs the job whenever this tab may just have become the writer: its claim has landed, or another GM has left. */
export function whenWriter(job: () => Promise<void>): void {
  for (const hook of ["updateUser", "userConnected"] as const) {
    Hooks.on(hook, () => {
      if (isWriter()) void job();
    });
  }
}

export class Superseded extends Error {}

/** Stops a job whose tab is no longer the writer. Its successor starts that job again. */
export function stopIfSuperseded(): void {
  if (game.users.activeGM && !isWriter()) throw new Superseded();
}

/** With no GM online, an owner does the writer's jobs on their own actors. They too go one at a time. */
export const withoutGm = createQueue();
