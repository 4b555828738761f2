/**
 * A tour of every window, sheet, tab, dialog and kind of card, which looks.test.js inspects at each stop.
 * To add stops, write a leg in a file NAME.tour.js anywhere under test/browser:
 *
 *   export const TYPED = ["Old Mill"];                 // optional: the words that the leg types
 *   export default async function* ({ gm }) {          // the cast of a fresh `setStage`
 *     yield ["party", await openFrom(gm, "actors", "Party")];
 *   }
 *
 * `npx vitest run looks -t NAME` runs it alone. The legs in this folder share one stage, and go in order.
 */
import path from "node:path";
import { pathToFileURL } from "node:url";
import { filesUnder, fromRoot } from "../../../../tools/files.ts";
import { emptyTable } from "../empty.js";
import { abilityCards, diceCards, doubtedCards, dodgeParryCards, notices, withoutGm } from "./cards.js";
import { placeCharacter } from "../moves.js";
import { diceSheets, dodgeParrySheets, itemSheets } from "./sheets.js";
import { sidebarTab } from "./steps.js";
import {
  campaignWindows,
  monsterWindows,
  oddsWindows,
  PASTED,
  sidebarAndSettings,
  welcome,
} from "./windows.js";

const ADDED = await Promise.all(
  filesUnder("test/browser")
    .filter((file) => file.endsWith(".tour.js"))
    .map(async (file) => ({
      name: path.basename(file, ".tour.js"),
      ...(await import(pathToFileURL(fromRoot(file)).href)),
    })),
);

function onFreshStage(leg) {
  return async function* ({ gm, player }) {
    await emptyTable(gm, player);
    for (const client of [gm, player]) await sidebarTab(client, "chat");
    yield* leg(await setStage(gm, player));
  };
}

export const LEGS = {
  // First, while the world is new and its welcome is in the log.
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
  ...Object.fromEntries(ADDED.map(({ name, default: leg }) => [name, onFreshStage(leg)])),
  // Last, since the GM doesn't come back.
  "cards while the GM is away": onFreshStage(withoutGm),
};

/** What the tour makes up, where everything else comes from the packs. */
export const TYPED = [
  "Aldith",
  "Arena",
  "Blessed",
  "Gate",
  "Nameless",
  "Thing",
  ...PASTED,
  ...ADDED.flatMap((leg) => leg.TYPED ?? []),
];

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
