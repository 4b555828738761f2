/** Follows client/documents/user.d.mts. */
import { CONST, type RoleName } from "../../common/constants.ts";
import { hasPermission } from "../../common/documents/permissions.ts";
import { refuse } from "../../common/strict.ts";
import type { Token } from "../board/index.ts";
import { game } from "../core/globals.ts";
import { assignHotbarMacro } from "../play/hotbar-slots.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map(({ id }) => id);
  }

  first(): Token | undefined {
    return [...this][0];
  }
}

export class User extends ClientDocument {
  static override documentName = "User";
  declare name: string;
  declare role: number;
  declare character: Actor | null;
  declare color: { css: string };
  declare hotbar: Record<string, string>;
  active = false;
  readonly targets = new UserTargets();

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  hasRole(role: RoleName | number, { exact = false } = {}): boolean {
    const level = typeof role === "string" ? CONST.USER_ROLES[role] : role;
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this._source, permission);
  }

  can(action: string): boolean {
    return action in CONST.USER_ROLES ? this.hasRole(action as RoleName) : this.hasPermission(action);
  }

  assignHotbarMacro(
    macro: ClientDocument | null,
    slot: number,
    options: { fromSlot?: number } = {},
  ): Promise<unknown> {
    return assignHotbarMacro(this as never, macro as never, slot, options);
  }

  isDesignated(condition: (user: User) => boolean): boolean {
    return game.users.getDesignatedUser(condition) === this;
  }
}

refuse(User.prototype, "User", [
  "query",
  "isTrusted",
  "roleLabel",
  "lastActivityTime",
  "viewedScene",
  "broadcastActivity",
  "getHotbarMacros",
]);
