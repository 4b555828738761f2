import { onViewedLevel } from "../../compat.ts";
import { isActorOfType } from "../../data/guards.ts";
import { worldCopyOf } from "../../documents/world-copy.ts";
import { inform, warn } from "../../notifications.ts";
import { createQueue } from "../../queue.ts";
import { WORLD, type Entry } from "./entry.ts";

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** In grid spaces from the middle of the view. */
const REACH = 12;

/** One at a time, so that Import and Place share one copy, and two monsters take two spaces. */
const inTurn = createQueue();

export const mayImport = ({ source }: Entry): boolean => source !== WORLD && game.user.can("ACTOR_CREATE");

export function mayPlace(entry: Entry): boolean {
  if (!game.user.can("TOKEN_CREATE")) return false;
  return entry.source === WORLD
    ? game.actors.some(({ uuid, isOwner }) => uuid === entry.uuid && isOwner)
    : mayImport(entry);
}

export async function actorOf({ uuid, name }: Entry): Promise<Actor.Implementation | undefined> {
  const actor: unknown = await fromUuid(uuid as never);
  if (isActorOfType(actor, "monster")) return actor;
  warn("Bestiary.gone", { name });
  return undefined;
}

/** The monster in the world, which is imported only if it has to be. */
async function inWorld(entry: Entry): Promise<Actor.Implementation | undefined> {
  const actor = worldCopyOf(entry) ?? (await actorOf(entry));
  if (!actor?.pack) return actor;
  const data: unknown = game.actors.fromCompendium(actor, { clearFolder: true });
  return Actor.implementation.create(data as Actor.CreateData);
}

export function importMonster(entry: Entry): Promise<void> {
  return inTurn(async () => {
    const news = worldCopyOf(entry) ? "Bestiary.importedAlready" : "Bestiary.imported";
    if (await inWorld(entry)) inform(news, { name: entry.name });
  });
}

function freeCorner(scene: Scene.Implementation, size: Pick<Box, "width" | "height">): Pick<Box, "x" | "y"> {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const view = canvas.stage?.pivot ?? { x: sceneX, y: sceneY };
  const [right, bottom] = [sceneX + sceneWidth - size.width, sceneY + sceneHeight - size.height];
  const cornerAt = (across: number, down: number): Pick<Box, "x" | "y"> => {
    const x = Math.max(sceneX, Math.min(right, view.x + across * scene.grid.size));
    const y = Math.max(sceneY, Math.min(bottom, view.y + down * scene.grid.size));
    return scene.grid.getTopLeftPoint({ x, y });
  };
  const taken: Box[] = scene.tokens.map((token) => ({
    x: token._source.x,
    y: token._source.y,
    ...token.getSize(),
  }));
  const isFree = ({ x, y }: Pick<Box, "x" | "y">): boolean =>
    taken.every(
      (box) =>
        x >= box.x + box.width ||
        box.x >= x + size.width ||
        y >= box.y + box.height ||
        box.y >= y + size.height,
    );
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  const nearestFirst = steps
    .flatMap((down) => steps.map((across): [number, number] => [across, down]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  return nearestFirst.map((step) => cornerAt(...step)).find(isFree) ?? cornerAt(0, 0);
}

/** Puts a token on the free space nearest to the middle of the view. */
export function placeMonster(entry: Entry): Promise<void> {
  return inTurn(async () => {
    const { scene } = canvas;
    if (!scene) return warn("Bestiary.noScene", { name: entry.name });
    const actor = await inWorld(entry);
    if (!actor) return;
    const token = await actor.getTokenDocument(onViewedLevel(), { parent: scene });
    const { x, y } = freeCorner(scene, token.getSize());
    const data = { ...token.toObject(), x: Math.round(x), y: Math.round(y) };
    const [placed] = await scene.createEmbeddedDocuments("Token", [data as TokenDocument.CreateData]);
    if (placed) inform("Bestiary.placed", { name: entry.name });
  });
}
