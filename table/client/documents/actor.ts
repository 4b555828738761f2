/** Follows client/documents/actor.d.mts. */
import { CONST } from "../../common/constants.ts";
import type { DataModel } from "../../common/data-model.ts";
import type { EmbeddedCollection } from "../../common/embedded-collection.ts";
import { runtime } from "../../common/runtime.ts";
import { refuse } from "../../common/strict.ts";
import { applyChanges, asData, type Data, expandObject, getProperty } from "../../common/utils/index.ts";
import { CONFIG, game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { ClientDocument } from "./client-document.ts";
import { applyEffects } from "./effect-changes.ts";
import type { Folder, Item, Scene, TokenDocument, User } from "./index.ts";

export class Actor extends ClientDocument {
  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;
  declare name: string;
  declare type: string;
  declare img: string;
  declare sort: number;
  declare folder: Folder | null;
  declare ownership: Record<string, number>;
  declare system: Data;
  declare prototypeToken: DataModel & {
    name: string;
    actorLink: boolean;
    appendNumber: boolean;
    texture: { src: string };
  };
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare overrides: Data;
  declare statuses: Set<string>;

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(
      runtime.typesOf("Item").map((type) => [type, this.items.filter((item) => item.type === type)]),
    );
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return (
      game.combat?.getEmbeddedCollection("Combatant").some((each) => Reflect.get(each, "actor") === this) ??
      false
    );
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    // Version 13's old way, in which effects are copied to the actor. The table makes no copies.
    if (runtime.generation < 14 && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) yield* item.transferredEffects;
  }

  protected override _initialize(): void {
    this.overrides ??= {};
    this.statuses ??= new Set();
    super._initialize();
  }

  override prepareData(): void {
    super.prepareData();
    if (runtime.generation >= 14) this.applyActiveEffects("final");
  }

  /** Version 14 clears here, so a subclass that skips `super` keeps stale effects. */
  override prepareBaseData(): void {
    if (runtime.generation >= 14) clearEffects(this);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (runtime.generation >= 14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  applyActiveEffects(phase?: string): void {
    if (runtime.generation < 14) clearEffects(this);
    else if (!phase) throw new Error("Version 14's applyActiveEffects needs its phase.");
    applyEffects(this, phase ?? "initial");
  }

  getRollData(): Data {
    return this.system;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<ClientDocument | boolean | undefined> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => id),
        );
      return active ?? false;
    }
    if (active === false) return undefined;
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return CONFIG.ActiveEffect.documentClass.create(effect, { parent: this, keepId: true });
  }

  getDependentTokens({
    scenes = game.scenes.contents,
    linked = false,
  }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = [scenes].flat().flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  /** Only tokens on the scene that this page is viewing. */
  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const { viewed } = game.scenes;
    const tokens = viewed
      ? this.getDependentTokens({ scenes: viewed, linked }).filter(({ parent }) => parent === viewed)
      : [];
    return asDocuments ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  async getTokenDocument(changes: Data = {}, context: { parent?: Scene } = {}): Promise<TokenDocument> {
    const data: Data = { ...this.prototypeToken.toObject(), actorId: this.id };
    data.name ||= this.name;
    if (data.appendNumber && !data.actorLink) {
      const taken = new Set(game.scenes.viewed?.tokens.map(({ name }) => name));
      let number = 1;
      while (taken.has(`${String(data.name)} (${number})`)) number++;
      data.name = `${String(data.name)} (${number})`;
    }
    return new CONFIG.Token.documentClass(applyChanges(data, expandObject(changes)), context);
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const found = getProperty(this.system, attribute);
    const current = Number(isBar ? asData(found).value : found);
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), Number(asData(found).max)) }
      : { [`system.${attribute}`]: wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const artwork = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    const { name, texture } = this.prototypeToken;
    const fallback = this.img === artwork.img ? artwork.texture.src : this.img;
    const src = texture.src === CONST.DEFAULT_TOKEN ? fallback : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
  }
}

function clearEffects(actor: Actor): void {
  actor.overrides = {};
  actor.statuses.clear();
}

refuse(Actor.prototype, "Actor", ["rollInitiative", "getTokenImages", "thumbnail"]);
