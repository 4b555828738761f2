import { keepEffectsOnItems } from "../compat.ts";
import { PennetraActiveEffect } from "./active-effect.ts";
import { PennetraActor } from "./actor.ts";
import { PennetraMessage } from "./chat-message.ts";
import { PennetraCombat } from "./combat.ts";
import { PennetraCombatant } from "./combatant.ts";
import { PennetraItem } from "./item.ts";
import { reuseWorldCopies } from "./world-copy.ts";

export function registerDocumentClasses(): void {
  CONFIG.Actor.documentClass = PennetraActor;
  CONFIG.Item.documentClass = PennetraItem;
  CONFIG.ActiveEffect.documentClass = PennetraActiveEffect;
  CONFIG.ChatMessage.documentClass = PennetraMessage;
  CONFIG.Combat.documentClass = PennetraCombat;
  CONFIG.Combatant.documentClass = PennetraCombatant;
  keepEffectsOnItems();
  reuseWorldCopies();
}
