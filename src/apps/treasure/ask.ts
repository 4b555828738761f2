import { once } from "../../once.ts";
import { askWriter } from "../../play/card/requests.ts";
import type { Take } from "../../play/treasure/take.ts";

/** Loot, the stash and the count of what was found are written by a GM, so with none online a request waits. */
export function treasurySubject(): { isOwner: boolean; pack: null } {
  return { isOwner: game.user.isGM, pack: null };
}

export async function askToTake(details: Take): Promise<void> {
  await once(`take ${details.from} ${details.lot ?? details.what}`, () =>
    askWriter("take", details, [treasurySubject()]),
  );
}
