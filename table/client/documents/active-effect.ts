/** Follows client/documents/active-effect.d.mts. */
import { runtime } from "../../common/runtime.ts";
import { refuse } from "../../common/strict.ts";
import { type Data, deepClone } from "../../common/utils/index.ts";
import { CONFIG, game } from "../core/globals.ts";
import { ClientDocument } from "./client-document.ts";
import type { User } from "./user.ts";

export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect";
  declare name: string;
  declare img: string | null;
  declare type: string;
  declare system: Data;
  declare disabled: boolean;
  declare transfer: boolean;
  declare description: string;
  declare origin: string | null;
  declare statuses: Set<string>;
  declare duration: Data;
  declare showIcon?: number;

  static async fromStatusEffect(
    statusId: string,
    context: { parent?: ClientDocument } = {},
  ): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const statuses = [...new Set([statusId, ...((status.statuses ?? []) as string[])])];
    const data = { showIcon: 2, ...deepClone(status), name: game.i18n.localize(status.name), statuses };
    return new CONFIG.ActiveEffect.documentClass(data, context);
  }

  get isSuppressed(): boolean {
    return Boolean(this.system.isSuppressed ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  /** In version 13 a status alone makes an effect temporary. In 14 only a duration does. */
  get isTemporary(): boolean {
    const { seconds, rounds, turns, value, expiry } = this.duration;
    if (runtime.generation >= 14) return typeof value === "number" || Boolean(expiry);
    return Boolean(seconds ?? (rounds || turns)) || this.statuses.size > 0;
  }

  get target(): ClientDocument | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get modifiesActor(): boolean {
    return this.active && this.target?.documentName === "Actor";
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName === "Actor") this.updateSource({ transfer: false });
  }
}

refuse(ActiveEffect.prototype, "ActiveEffect", ["apply", "sourceName", "updateDuration"]);
if (runtime.generation >= 14) {
  Object.defineProperty(ActiveEffect.prototype, "changes", {
    get(this: ActiveEffect): unknown {
      return this.system.changes;
    },
  });
}
