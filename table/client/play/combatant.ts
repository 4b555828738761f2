// Follows client/documents/combatant.d.mts.
import { CONFIG, game } from "../core/globals.ts";
import { Roll } from "../dice/index.ts";
import { ClientDocument } from "../documents/client-document.ts";
import type { Actor, TokenDocument, User } from "../documents/index.ts";
import type { Combat } from "./combat.ts";

export function defeatedStatus(): string {
  return CONFIG.specialStatusEffects.DEFEATED ?? "dead";
}

export class Combatant extends ClientDocument {
  static override documentName = "Combatant";
  declare name: string;
  declare img: string | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  get combat(): Combat {
    return this.parent as Combat;
  }

  get token(): TokenDocument | null {
    const scene = this.sceneId ? game.scenes.get(this.sceneId) : this.combat.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.contents.filter((user) => !user.isGM && this.actor?.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return this.players.length === 0;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(defeatedStatus()));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown participant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula?: string): Promise<unknown> {
    const { total } = await this.getInitiativeRoll(formula).evaluate();
    return this.update({ initiative: total });
  }

  _getInitiativeFormula(): string {
    const formula = CONFIG.Combat.initiative.formula || game.system.initiative;
    if (!formula) throw new Error("The system has no initiative formula.");
    return formula;
  }
}
