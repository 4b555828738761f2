// Keeps the page in step with `canvas`.
import { game } from "../core/globals.ts";
import { track } from "../core/idle.ts";
import type { Scene } from "../documents/index.ts";
import { element, fill, fillIfChanged, onDrop, redraw } from "../play/dom.ts";
import { backdrop } from "./backdrop.ts";
import { canvas } from "./canvas.ts";
import { pointerPosition } from "./geometry.ts";
import { TokenHud } from "./hud.ts";
import { listenToKeys, listenToToken } from "./input.ts";
import { makeDraggable } from "./movement.ts";
import { dropOnBoard } from "./placing.ts";
import { TokenView } from "./token-view.ts";
import type { Token } from "./token.ts";
import { toolbar } from "./toolbar.ts";

const MOST_ZOOM = 6;

/** The steps that the ready fight spells out for a first visit. */
function guideOf(scene: Scene | null): string[] {
  const steps = scene?.getFlag("world", "guide");
  return Array.isArray(steps) ? steps.map(String) : [];
}

export class BoardView {
  readonly #toolbar = element("div", { class: "board-toolbar" });
  readonly #guide = element("ol", { class: "board-guide", "aria-label": "How to attack" });
  readonly #backdrop = element("div", { class: "board-backdrop" });
  readonly #lights = element("div", { class: "board-lights" });
  readonly #stage = element(
    "div",
    { class: "board-stage", role: "group", "aria-label": "Tokens" },
    this.#backdrop,
    this.#lights,
  );
  readonly #notice = element("p", { class: "board-notice" });
  readonly #viewport = element("div", { class: "board-viewport" }, this.#stage, this.#notice);
  readonly #hud = new TokenHud();
  readonly #views = new Map<Token, TokenView>();
  #drawnScene = "";
  #sceneId: unknown;
  #zoom = 1;

  constructor(root: HTMLElement) {
    root.append(
      element("div", { class: "board" }, this.#toolbar, this.#guide, this.#viewport, this.#hud.element),
    );
    listenToKeys(this.#stage);
    this.#backdrop.addEventListener("click", () => canvas.tokens?.releaseAll());
    onDrop(this.#stage, (data, event) => {
      if (canvas.scene)
        void track(dropOnBoard({ ...data, ...pointerPosition(this.#stage, canvas.scene, event) }, event));
    });
  }

  refresh(): void {
    const { scene, initialized } = canvas;
    this.#stage.hidden = this.#toolbar.hidden = !scene;
    fillIfChanged(this.#guide, ...guideOf(scene).map((step) => element("li", {}, step)));
    this.#notice.hidden = Boolean(scene);
    fillIfChanged(this.#notice, initialized ? "No scene is active." : "The canvas is disabled.");
    if (scene) this.#drawScene(scene);
    this.#drawTokens(canvas.tokens?.placeables.filter((token) => token.isVisible) ?? []);
    this.#hud.refresh();
  }

  #drawScene(scene: Scene): void {
    const actors = game.actors.contents.map(({ id, name }) => id + name);
    const drawn = JSON.stringify([{ ...scene._source, tokens: null }, actors]);
    if (drawn === this.#drawnScene) return;
    this.#drawnScene = drawn;
    this.#stage.style.setProperty("--aspect", String(scene.width / scene.height));
    fill(this.#backdrop, ...backdrop(scene));
    redraw(this.#toolbar, ...toolbar(scene, (factor) => this.#zoomBy(factor)));
    if (scene.id !== this.#sceneId) this.#showInitialView(scene);
    this.#sceneId = scene.id;
  }

  /** A scene with no initial view is shown whole. */
  #showInitialView({ initial: { x, y, scale }, dimensions, width, height }: Scene): void {
    this.#zoomBy(0);
    if (x === null || y === null) return;
    if (scale) this.#zoomBy((width * scale) / this.#stage.offsetWidth);
    this.#centerOn((x - dimensions.sceneX) / width, (y - dimensions.sceneY) / height);
  }

  /** Takes fractions of the scene's width and height. */
  #centerOn(across: number, down: number): void {
    const { clientWidth, clientHeight, scrollWidth, scrollHeight } = this.#viewport;
    this.#viewport.scrollTo(across * scrollWidth - clientWidth / 2, down * scrollHeight - clientHeight / 2);
  }

  #drawTokens(tokens: Token[]): void {
    for (const [token, view] of this.#views) {
      if (tokens.includes(token)) continue;
      view.remove();
      this.#views.delete(token);
    }
    for (const token of tokens) (this.#views.get(token) ?? this.#addToken(token)).refresh();
  }

  #addToken(token: Token): TokenView {
    const view = new TokenView(token);
    listenToToken(view, this.#hud);
    makeDraggable(view, this.#stage);
    this.#stage.append(view.element);
    this.#lights.append(view.light);
    this.#views.set(token, view);
    return view;
  }

  #zoomBy(factor: number): void {
    const { clientWidth, clientHeight, scrollWidth, scrollHeight, scrollLeft, scrollTop } = this.#viewport;
    this.#zoom = Math.min(MOST_ZOOM, Math.max(1, this.#zoom * factor));
    this.#stage.style.setProperty("--zoom", String(this.#zoom));
    this.#centerOn(
      (scrollLeft + clientWidth / 2) / scrollWidth,
      (scrollTop + clientHeight / 2) / scrollHeight,
    );
  }
}
