import { warn } from "../../notifications.ts";
import { isBlankCharacter } from "./blank.ts";

/** The player's own blank character. A GM owns every actor, so a GM gets none, and always creates a new one. */
function ownBlank(): unknown {
  return game.user.isGM ? undefined : [game.user.character, ...game.actors].find(isBlankCharacter);
}

export function mayCreateCharacter(): boolean {
  return game.user.can("ACTOR_CREATE") || ownBlank() !== undefined;
}

/** Fills in the blank character given, or a player's own blank one. Otherwise it makes a new one. */
export async function openCreator(actor: unknown = ownBlank()): Promise<void> {
  const blank = isBlankCharacter(actor) ? actor : null;
  if (actor && !blank) return warn("Creator.notBlank");
  if (!blank && !game.user.can("ACTOR_CREATE")) return warn("Creator.notAllowed");
  await (await import("./creator-window.ts")).showCreator(blank);
}
