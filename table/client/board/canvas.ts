// Follows client/canvas/board.d.mts and client/canvas/layers/tokens.d.mts.
import type { BaseGrid, Point } from "../../common/grid/index.ts";
import { runtime } from "../../common/runtime.ts";
import { strict, unmodelled } from "../../common/strict.ts";
import { Hooks } from "../core/hooks.ts";
import type { Scene } from "../documents/index.ts";
import { pointerPosition, sceneRectangle } from "./geometry.ts";
import { Token } from "./token.ts";

export class TokenLayer {
  readonly #tokens = new Map<string, Token>();

  get placeables(): Token[] {
    return [...this.#tokens.values()];
  }

  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }

  get ownedTokens(): Token[] {
    return this.placeables.filter((token) => token.actor?.isOwner);
  }

  get(id: string): Token | undefined {
    return this.#tokens.get(id);
  }

  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }

  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const chosen = new Set(ids);
    for (const token of this.placeables) {
      if (chosen.has(token.id)) token.setTarget(mode !== "release", { releaseOthers: false });
      else if (mode === "replace") token.setTarget(false, { releaseOthers: false });
    }
  }

  /** The table's own: keeps one placeable for each of the scene's tokens. */
  _match(scene: Scene | null): void {
    for (const token of this.placeables) {
      const gone = scene?.tokens.get(token.id) !== token.document;
      if (gone || !token.isVisible || !token.isOwner) token.release();
      if (gone || !token.isVisible) token.setTarget(false, { releaseOthers: false });
      if (gone) this.#tokens.delete(token.id);
    }
    for (const document of scene?.tokens ?? []) {
      if (!this.#tokens.has(document.id)) this.#tokens.set(document.id, new Token(document, this));
    }
  }
}

class Canvas {
  ready = false;
  scene: Scene | null = null;
  /** Stays undefined when the user has disabled the canvas. */
  tokens: TokenLayer | undefined = undefined;

  get initialized(): boolean {
    return this.tokens !== undefined;
  }

  get id(): string | null {
    return this.scene?.id ?? null;
  }

  /** The pivot is the point in the middle of the view. The board counts as showing its whole scene. */
  get stage(): { pivot: Point } | undefined {
    if (!this.initialized) return undefined;
    const { x = 0, y = 0, width = 0, height = 0 } = this.scene ? sceneRectangle(this.scene) : {};
    return strict("canvas.stage", { pivot: { x: x + width / 2, y: y + height / 2 } });
  }

  /** Every scene here has one floor, on the ground. */
  get level(): { id: string; elevation: { base: number } } | null {
    if (runtime.generation < 14) unmodelled("canvas.level in version 13");
    return this.scene && strict("canvas.level", { id: "defaultLevel0000", elevation: { base: 0 } });
  }

  get grid(): BaseGrid | null {
    return this.scene?.grid ?? null;
  }

  canvasCoordinatesFromClient({ x, y }: Point): Point {
    const stage = document.querySelector(".board-stage");
    if (!stage || !this.scene) throw new Error("No scene is drawn.");
    return pointerPosition(stage, this.scene, { clientX: x, clientY: y });
  }

  async draw(scene: Scene | null = this.scene): Promise<this> {
    if (!this.tokens) return this;
    if (this.ready) Hooks.callAll("canvasTearDown", this);
    this.tokens._match(null);
    this.scene = scene;
    this.ready = scene !== null;
    this.tokens._match(scene);
    if (this.ready) Hooks.callAll("canvasReady", this);
    return this;
  }
}

export const canvas = strict("canvas", new Canvas());
