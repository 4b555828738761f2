import { SYSTEM_ID } from "../../constants.ts";
import { pause } from "../../queue.ts";
import { thisTab } from "./leader.ts";

// A tab that is no longer the writer may still have a write on its way, which would overwrite its successor's.
// One connection's writes arrive in order, so it signs off after that write, and the successor waits to hear it.

/** For the last write of a GM who has just left to reach everyone. */
const AFTER_LEAVING_MS = 400;
/** A tab that was closed or reloaded never signs off. */
const LONGEST_WAIT_MS = 3000;

export async function signOff(): Promise<void> {
  await game.user.setFlag(SYSTEM_ID, "signedOff", `${thisTab}.${foundry.utils.randomID()}`);
}

/** Resolves once the last writer can have nothing more on its way. */
export async function lastWriterDone({ hasLeft }: { hasLeft: boolean }): Promise<void> {
  if (hasLeft) return pause(AFTER_LEAVING_MS);
  let hook = 0;
  const heard = new Promise<void>((resolve) => {
    hook = Hooks.on("updateUser", (_user, changed) => {
      const mark: unknown = foundry.utils.getProperty(changed, `flags.${SYSTEM_ID}.signedOff`);
      if (typeof mark === "string" && !mark.startsWith(thisTab)) resolve();
    });
  });
  await Promise.race([heard, pause(LONGEST_WAIT_MS)]);
  Hooks.off("updateUser", hook);
}
