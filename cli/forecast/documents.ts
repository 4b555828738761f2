import { Document } from "../../table/common/document.ts";
import type { EmbeddedCollection } from "../../table/common/embedded-collection.ts";
import { TypeDataModel } from "../../table/common/type-data-model.ts";
import type { Data } from "../../table/common/utils/index.ts";

// Just enough of Foundry's documents for the system's own classes to extend, and to prepare an actor with no browser.

class Prepared extends Document {
  declare name: string;
  declare type: string;
  declare system: Data;

  static getDefaultArtwork(): { img: string } {
    return { img: "icons/svg/item-bag.svg" };
  }

  get id(): string {
    return this._id ?? "";
  }

  get uuid(): string {
    const own = `${this.documentName}.${this.id}`;
    return this.parent instanceof Prepared ? `${this.parent.uuid}.${own}` : own;
  }

  prepareData(): void {
    const model = this.system instanceof TypeDataModel ? this.system : null;
    model?.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareEmbeddedDocuments(): void {}

  prepareDerivedData(): void {}
}

export class ActiveEffect extends Prepared {
  static override documentName = "ActiveEffect";
  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: { expired: boolean };

  get isSuppressed(): boolean {
    return this.duration.expired;
  }
}

export class Item extends Prepared {
  static override documentName = "Item";
  declare effects: EmbeddedCollection<ActiveEffect>;

  get actor(): unknown {
    return this.parent;
  }

  override prepareEmbeddedDocuments(): void {
    for (const effect of this.effects) effect.prepareData();
  }
}

export class Actor extends Prepared {
  static override documentName = "Actor";
  static applyEffects: (actor: Actor, phase: string) => void;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  readonly statuses = new Set<string>();
  readonly overrides = {};

  get appliedEffects(): ActiveEffect[] {
    const passedOn = this.items.contents.flatMap(({ effects }) => effects.filter(({ transfer }) => transfer));
    return [...this.effects, ...passedOn].filter((effect) => !effect.disabled && !effect.isSuppressed);
  }

  override prepareData(): void {
    super.prepareData();
    Actor.applyEffects(this, "final");
  }

  override prepareEmbeddedDocuments(): void {
    for (const child of [...this.items, ...this.effects]) child.prepareData();
    Actor.applyEffects(this, "initial");
  }
}
