// Follows the dropCanvasData hook and TokenLayer#_onDropActorData in client/canvas/layers/tokens.d.mts.
import { type Point, snappedPosition, tokenSize } from "../../common/grid/index.ts";
import { type Data, escapeHTML } from "../../common/utils/index.ts";
import { CONFIG, game, ui } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { fromUuid } from "../core/uuid.ts";
import type { Actor, Scene } from "../documents/index.ts";
import { canvas } from "./canvas.ts";
import { contains, sceneRectangle } from "./geometry.ts";

export async function dropOnBoard(data: Data & Point, event: DragEvent): Promise<void> {
  if (!Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  const actor = (await fromUuid(String(data.uuid))) as Actor | null;
  if (actor && canvas.scene) await placeActor(actor, canvas.scene, data, event.altKey);
}

export async function placeActor(source: Actor, scene: Scene, center: Point, hidden = false): Promise<void> {
  if (!game.user.can("TOKEN_CREATE") || !source.isOwner) {
    ui.notifications.warn(`You don't have permission to place ${escapeHTML(source.name)}.`);
    return;
  }
  if (!contains(scene, center)) return;
  const actor = source.pack
    ? await CONFIG.Actor.documentClass.create(game.actors.fromCompendium(source))
    : source;
  if (!actor) return;
  const token = await actor.getTokenDocument({ hidden }, { parent: scene });
  const size = tokenSize(scene.grid, token);
  const corner = { x: center.x - size.width / 2, y: center.y - size.height / 2 };
  const position = snappedPosition(scene.grid, { ...corner, width: token.width, height: token.height });
  await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...position }]);
}

/** The first spot with no token on it, from the middle of the scene rightwards. */
export function freeSpot(scene: Scene): Point {
  const { x, y, width, height } = sceneRectangle(scene);
  const spot = scene.grid.getCenterPoint({ x: x + width / 2, y: y + height / 2 });
  const taken = (): boolean | undefined =>
    canvas.tokens?.placeables.some(
      ({ center, w, h }) => Math.abs(center.x - spot.x) < w / 2 && Math.abs(center.y - spot.y) < h / 2,
    );
  while (taken() && spot.x + scene.grid.size < x + width) spot.x += scene.grid.size;
  return spot;
}
