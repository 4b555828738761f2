import "./board.css";
import type { Data } from "../../common/utils/index.ts";
import { game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import type { Scene } from "../documents/index.ts";
import { redrawOnChanges } from "../play/dom.ts";
import { canvas, TokenLayer } from "./canvas.ts";
import { BoardView } from "./view.ts";

export { Token } from "./token.ts";
export { canvas };

const SHOWN_DOCUMENTS = [
  "Scene",
  "Token",
  "Actor",
  "ActorDelta",
  "Item",
  "ActiveEffect",
  "Combat",
  "Combatant",
];

export async function startBoard(root: HTMLElement): Promise<void> {
  const view = new BoardView(root);
  if (!game.settings.get("core", "noCanvas")) {
    canvas.tokens = new TokenLayer();
    followScenes(canvas.tokens);
    const redraw = redrawOnChanges(SHOWN_DOCUMENTS, () => view.refresh());
    for (const hook of ["canvasReady", "controlToken", "targetToken", "hoverToken"]) Hooks.on(hook, redraw);
    await canvas.draw(game.scenes.active ?? null);
  }
  view.refresh();
}

function followScenes(tokens: TokenLayer): void {
  for (const hook of ["createToken", "updateToken", "deleteToken", "updateActor", "updateScene"]) {
    Hooks.on(hook, () => tokens._match(canvas.scene));
  }
  Hooks.on("createScene", (scene: Scene) => scene.active && canvas.draw(scene));
  Hooks.on("updateScene", (scene: Scene, changes: Data) => {
    if (changes.active) void canvas.draw(scene);
    else if (changes.active === false && scene === canvas.scene) void canvas.draw(game.scenes.active ?? null);
  });
  Hooks.on("deleteScene", (scene: Scene) => scene === canvas.scene && canvas.draw(null));
}
