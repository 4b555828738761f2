/**
 * A tour of every window, sheet, tab, dialog and kind of card. Give a new one a stop in one of the legs.
 *
 *   const cast = await setStage(gm, player);
 *   for (const leg of Object.values(LEGS)) {
 *     for await (const [name, locator] of leg(cast)) await locator.screenshot({ path: `${name}.png` });
 *   }
 *
 * The legs share one world, which starts with no settings so that it is welcomed. They go in order:
 * the GM leaves in the last.
 */
import { abilityCards, diceCards, doubtedCards, dodgeParryCards, notices, withoutGm } from "./cards.js";
import { placeCharacter } from "../moves.js";
import { diceSheets, dodgeParrySheets, itemSheets } from "./sheets.js";
import {
  campaignWindows,
  monsterWindows,
  oddsWindows,
  PASTED,
  sidebarAndSettings,
  welcome,
} from "./windows.js";

export const LEGS = {
  "the welcome and the links of a journal": welcome,
  "sheets under the dice rulesets": diceSheets,
  "sheets under Dodge & Parry": dodgeParrySheets,
  "item sheets": itemSheets,
  "attacks under the dice rulesets": diceCards,
  "cards that the GM's tab doubts": doubtedCards,
  "attacks under Dodge & Parry": dodgeParryCards,
  "abilities and challenges": abilityCards,
  "the bestiary, converter and forecast": monsterWindows,
  "the odds": oddsWindows,
  "the sidebar and the settings": sidebarAndSettings,
  notices,
  "the creator and the party": campaignWindows,
  "cards while the GM is away": withoutGm,
};

/** What the tour makes up, where everything else comes from the packs. */
export const TYPED = ["Aldith", "Arena", "Blessed", "Gate", "Nameless", "Thing", ...PASTED];

/** A Fighter and a Barbarian, both the player's, beside a troll and an orc. */
export async function setStage(gm, player) {
  const hero = await placeCharacter(gm, {
    name: "Aldith",
    levels: { fighter: 5 },
    system: { stance: "ask", hp: { max: 60 } },
    items: [
      "weapons/sword",
      "weapons/dagger",
      "armor/chain-shirt",
      "armor/tower-shield",
      "gear/torch",
      "gear/ration",
      "gear/raw-materials",
      "abilities/furnace-door",
      "abilities/knit",
      "abilities/crafting",
    ],
  });
  const barbarian = await gm.addActor("characters/barbarian", { owner: "player" });
  const ally = await gm.addToken(barbarian, { column: 1, row: 2 });
  // It has to outlast every attack of the tour.
  const troll = await gm.addToken(await gm.addActor("monsters/troll", { "system.hp.max": 90 }), {
    column: 2,
    row: 1,
  });
  const orc = await gm.addToken("monsters/orc", { column: 0, row: 2 });
  return { gm, player, hero, ally, troll, orc };
}
