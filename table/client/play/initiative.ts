// Follows Combat#rollInitiative in client/documents/combat.d.mts.
import { type Data, escapeHTML, mergeObject } from "../../common/utils/index.ts";
import { CONFIG } from "../core/globals.ts";
import { gmMode, modeKey } from "../dice/message-mode.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";

export interface InitiativeOptions {
  formula?: string | null;
  updateTurn?: boolean;
  messageOptions?: Data;
}

export async function rollInitiatives(
  combat: Combat,
  ids: string[],
  options: InitiativeOptions,
): Promise<void> {
  const rolled = [];
  for (const id of ids) {
    const combatant = combat.combatants.get(id);
    if (combatant?.isOwner) rolled.push(await rollFor(combatant, options));
  }
  if (rolled.length > 0)
    await setInitiatives(
      combat,
      rolled.map(({ change }) => change),
      options,
    );
  for (const { post } of rolled) await post();
}

export async function setInitiatives(
  combat: Combat,
  changes: Data[],
  { updateTurn = true }: InitiativeOptions,
): Promise<void> {
  await combat.updateEmbeddedDocuments("Combatant", changes, updateTurn ? {} : { combatTurn: combat.turn });
}

/** Rolls for one combatant, and gives the change to make and a function that posts the roll. */
async function rollFor(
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
