/** Follows client/documents/setting.d.mts. */
import type { Data } from "../../common/utils/index.ts";
import { game } from "../core/globals.ts";
import { ClientDocument } from "./client-document.ts";

export class Setting extends ClientDocument {
  static override documentName = "Setting";
  declare key: string;
  declare value: unknown;
  declare user: string | null;

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    announce(this, options, userId);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    announce(this, options, userId);
  }
}

function announce({ key, user }: Setting, options: Data, userId: string): void {
  const config = game.settings.settings.get(key);
  if (user !== null && user !== game.userId) return;
  config?.onChange?.(game.settings.get(config.namespace, config.key), options, userId);
}
