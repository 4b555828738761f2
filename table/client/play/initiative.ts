// Follows Combat#rollInitiative in client/documents/combat.d.mts.
import { type Data, escapeHTML, mergeObject } from "../../common/utils/index.ts";
import { CONFIG } from "../core/globals.ts";
import { gmMode, modeKey } from "../dice/message-mode.ts";
import type { Combatant } from "./combatant.ts";

export interface InitiativeOptions {
  formula?: string | null;
  updateTurn?: boolean;
  messageOptions?: Data;
}

/** Rolls for one combatant, and gives the change to make and a function that posts the roll. */
export async function rollFor(
  combatant: Combatant,
  { formula, messageOptions = {} }: InitiativeOptions,
): Promise<{ change: Data; post: () => Promise<unknown> }> {
  const roll = await combatant.getInitiativeRoll(formula).evaluate();
  const { actor, token, name, hidden } = combatant;
  const { rollMode, messageMode, ...overrides } = messageOptions;
  const message = {
    speaker: CONFIG.ChatMessage.documentClass.getSpeaker({ actor, token, alias: name }),
    flavor: `${escapeHTML(name)} rolls for initiative.`,
    flags: { core: { initiativeRoll: true } },
  };
  const mode = {
    ...(hidden && { [modeKey()]: gmMode() }),
    ...(rollMode ? { rollMode } : {}),
    ...(messageMode ? { messageMode } : {}),
  };
  return {
    change: { _id: combatant.id, initiative: roll.total },
    post: () => roll.toMessage(mergeObject(message, overrides), mode as Data),
  };
}
