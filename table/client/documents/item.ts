/** Follows client/documents/item.d.mts. */
import type { EmbeddedCollection } from "../../common/embedded-collection.ts";
import { refuse } from "../../common/strict.ts";
import type { Data } from "../../common/utils/index.ts";
import { ClientDocument } from "./client-document.ts";
import type { ActiveEffect, Actor, Folder } from "./index.ts";

export class Item extends ClientDocument {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare name: string;
  declare type: string;
  declare img: string;
  declare sort: number;
  declare folder: Folder | null;
  declare system: Data;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData(): Data {
    return this.system;
  }
}

refuse(Item.prototype, "Item", ["thumbnail"]);
