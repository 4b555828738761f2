/** Follows client/documents/token.d.mts. */
import { applyDelta } from "../../common/documents/delta.ts";
import type { Point } from "../../common/grid/base.ts";
import { occupiedOffsets, tokenSize } from "../../common/grid/index.ts";
import { refuse, strict } from "../../common/strict.ts";
import { asData, type Data, getProperty } from "../../common/utils/index.ts";
import { canvas } from "../board/canvas.ts";
import type { Token } from "../board/token.ts";
import { CONFIG, game, type PlayDocument } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { toggleCombatant } from "../play/encounters.ts";
import { ClientDocument } from "./client-document.ts";
import type { Actor, Scene, User } from "./index.ts";

/** Each unlinked token's own actor, built when first asked for. */
const ownActors = new WeakMap<TokenDocument, Actor>();

/** In Foundry a token's own `x` and `y` follow its animation, so they lag behind a move. */
function stated(place: Point | undefined): Point {
  if (!place) throw new Error("A moving token's x and y lag behind. Pass those of its _source.");
  return place;
}

export class TokenDocument extends ClientDocument {
  static override documentName = "Token";
  declare readonly parent: Scene | null;
  declare name: string;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare rotation: number;
  declare lockRotation: boolean;
  declare sort: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string | null; scaleX: number; scaleY: number };
  declare light: { bright: number; dim: number; color: unknown };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    const known = ownActors.get(this);
    if (known?.id === base.id) return known;
    const actor = new CONFIG.Actor.documentClass(applyDelta(base._source, asData(this._source.delta)), {
      parent: this,
    });
    ownActors.set(this, actor);
    return actor;
  }

  /** The table's own: rebuilds this token's actor after a change to its delta or its base. */
  _refreshActor({ render = false } = {}): void {
    const [actor, base] = [ownActors.get(this), this.baseActor];
    if (!actor || actor.id !== base?.id) return;
    const model = CONFIG.Actor.documentClass;
    const source = applyDelta(base._source, asData(this._source.delta));
    actor._adoptSource(model.cleanData(model.migrateDataSafe(source)));
    if (render) actor.render();
  }

  get object(): Token | null {
    return (this.parent?.isView && canvas.tokens?.get(this.id)) || null;
  }

  get combatant(): PlayDocument<"Combatant"> | null {
    const found = game.combat
      ?.getEmbeddedCollection("Combatant")
      .find(({ _source }) => _source.tokenId === this.id);
    return (found ?? null) as PlayDocument<"Combatant"> | null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  toggleCombatant(options: { active?: boolean } = {}): Promise<unknown> {
    return toggleCombatant(this as never, options);
  }

  get isSecret(): boolean {
    return this.disposition === -2 && !this.testUserPermission(game.user, "OBSERVER");
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): Data | null {
    const attribute = alternative ?? this[barName].attribute;
    const data = attribute ? getProperty(this.actor?.system, attribute) : undefined;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: true };
    const { value, max } = asData(data);
    return value === undefined || max === undefined
      ? null
      : { type: "bar", attribute, value, max, editable: true };
  }

  getSize(): { width: number; height: number } {
    if (!this.parent) throw new Error("A token has no size until it is on a scene.");
    return tokenSize(this.parent.grid, this);
  }

  getCenterPoint(place?: Point): { x: number; y: number; elevation: number } {
    const [{ x, y }, { width, height }] = [stated(place), this.getSize()];
    return { x: x + width / 2, y: y + height / 2, elevation: this.elevation };
  }

  getOccupiedGridSpaceOffsets(place?: Point): { i: number; j: number }[] {
    return this.parent
      ? occupiedOffsets(this.parent.grid, { width: this.width, height: this.height, ...stated(place) })
      : [];
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const placeIn = ({ x, y, elevation }: Data): Data => ({ x, y, elevation });
    const [origin, destination] = [placeIn(this._source), placeIn({ ...this._source, ...changes })];
    if (Object.keys(origin).every((key) => origin[key] === destination[key])) return;
    return Hooks.call("preMoveToken", this, strict("a token's movement", { origin, destination }), options);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if ("delta" in changes) this._refreshActor({ render: true });
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(ownActors.get(this)?.apps ?? {})) app.close({ submit: false });
    super._onDelete(options, userId);
  }
}

refuse(TokenDocument.prototype, "TokenDocument", [
  "move",
  "movement",
  "movementHistory",
  "regions",
  "resize",
  "measureMovementPath",
  "getSnappedPosition",
  "updateVisionMode",
]);
