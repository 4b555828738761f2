import { SYSTEM_ID } from "../../constants.ts";
import { ITEM_TYPES } from "../../data/index.ts";
import { CharacterSheet, CreatureSheet, MonsterSheet } from "./actor-sheet.ts";
import { takeGiftsOnTokens } from "./drop-on-token.ts";
import { PennetraItemSheet } from "./item-sheet.ts";

const REFRESH_DELAY_MS = 50;

/** What a creature may still do depends on the round and the clock, which are no part of the actor. */
function refreshCreatureSheets(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof CreatureSheet) void app.render();
  }
}

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const shared = { makeDefault: true, label: "PENNETRA.Sheet.Label" };
  Actors.registerSheet(SYSTEM_ID, CharacterSheet, { ...shared, types: ["character"] });
  Actors.registerSheet(SYSTEM_ID, MonsterSheet, { ...shared, types: ["monster"] });
  Items.registerSheet(SYSTEM_ID, PennetraItemSheet, { ...shared, types: ITEM_TYPES });
  takeGiftsOnTokens();

  for (const hook of [
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "deleteCombatant",
    "updateWorldTime",
  ] as const) {
    Hooks.on(hook, refreshCreatureSheets);
  }
  // Other creatures matter too: a presence that comes, moves or falls, and the cause of a condition that hides.
  const refreshSoon = foundry.utils.debounce(refreshCreatureSheets, REFRESH_DELAY_MS);
  for (const hook of [
    "createToken",
    "updateToken",
    "deleteToken",
    "createActiveEffect",
    "deleteActiveEffect",
  ] as const)
    Hooks.on(hook, () => refreshSoon());
}
