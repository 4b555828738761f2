import { worldCopyOf } from "../../documents/world-copy.ts";
import { inform, warn } from "../../notifications.ts";
import { bringIntoWorld, middleOfView, MOST_PLACED, placeMonsters } from "../../play/placing.ts";
import { WORLD, type BestiaryEntry } from "./entry.ts";

export const mayImport = ({ source }: BestiaryEntry): boolean =>
  source !== WORLD && game.user.can("ACTOR_CREATE");

export function mayPlace(entry: BestiaryEntry): boolean {
  if (!game.user.can("TOKEN_CREATE")) return false;
  return entry.source === WORLD
    ? game.actors.some(({ uuid, isOwner }) => uuid === entry.uuid && isOwner)
    : mayImport(entry);
}

export async function importMonster(entry: BestiaryEntry): Promise<void> {
  const news = worldCopyOf(entry) ? "Bestiary.importedAlready" : "Bestiary.imported";
  if (await bringIntoWorld(entry)) inform(news, { name: entry.name });
}

/** Puts tokens on the free spaces nearest to the middle of the view. `typed` is how many. */
export async function placeMonster({ uuid, name }: BestiaryEntry, typed: string): Promise<void> {
  const [{ scene }, count] = [canvas, Number(typed)];
  if (!scene) return warn("Bestiary.noScene", { name });
  if (!Number.isInteger(count) || count < 1 || count > MOST_PLACED)
    return warn("Meeting.badCount", { most: MOST_PLACED });
  const { length } = await placeMonsters(scene, [{ uuid, name, count }], middleOfView(scene));
  if (length > 0) inform(length > 1 ? "Meeting.placedMany" : "Bestiary.placed", { name, count: length });
}
