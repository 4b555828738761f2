// Follows client/canvas/placeables/token.d.mts and placeable-object.d.mts.
import { type Point, tokenCenter, tokenSize } from "../../common/grid/index.ts";
import { refuse } from "../../common/strict.ts";
import { game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor, Scene, TokenDocument } from "../documents/index.ts";
import type { TokenLayer } from "./canvas.ts";

export class Token {
  readonly document: TokenDocument;
  readonly layer: TokenLayer;
  hover = false;
  #controlled = false;

  constructor(document: TokenDocument, layer: TokenLayer) {
    this.document = document;
    this.layer = layer;
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get scene(): Scene {
    return this.document.parent as Scene;
  }

  get x(): number {
    return this.document.x;
  }

  get y(): number {
    return this.document.y;
  }

  get w(): number {
    return tokenSize(this.scene.grid, this.document).width;
  }

  get h(): number {
    return tokenSize(this.scene.grid, this.document).height;
  }

  get center(): Point {
    return tokenCenter(this.scene.grid, this.document);
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get visible(): boolean {
    return this.isVisible;
  }

  get controlled(): boolean {
    return this.#controlled;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  _onHoverIn(event: Event, { hoverOutOthers = false } = {}): void {
    if (this.hover) return;
    if (hoverOutOthers) for (const other of this.layer.placeables) other._onHoverOut(event);
    this.hover = true;
    Hooks.callAll("hoverToken", this, true);
  }

  _onHoverOut(_event: Event): void {
    if (!this.hover) return;
    this.hover = false;
    Hooks.callAll("hoverToken", this, false);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of this.layer.controlled) if (other !== this) other.release();
    if (this.isOwner && this.isVisible) this.#setControlled(true);
    return this.#controlled;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { user } = game;
    if (releaseOthers)
      for (const other of user.targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", user, this, targeted);
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.#controlled) return;
    this.#controlled = controlled;
    Hooks.callAll("controlToken", this, controlled);
  }
}

refuse(Token.prototype, "Token", [
  "bounds",
  "checkCollision",
  "combatant",
  "inCombat",
  "mesh",
  "ring",
  "targeted",
  "vision",
]);
