import { SYSTEM_ID } from "../../constants.ts";
import type { Creature } from "../../data/guards.ts";
import { paintMessages } from "../../documents/chat-message.ts";
import { paintChallenge } from "../challenge/open.ts";

/** Opens the odds window, on this creature's weapons if one is given. */
export async function openOdds(actor?: Creature): Promise<void> {
  const { showOdds } = await import("./odds-window.ts");
  await showOdds(actor);
}

/** A settings menu must be a window's class. This one stands in, so that the real one loads on demand. */
class OddsMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await openOdds();
    return this;
  }
}

export function registerOddsAndChallenges(): void {
  paintMessages("challenge", paintChallenge);
  game.settings.registerMenu(SYSTEM_ID, "odds", {
    name: "PENNETRA.Odds.title",
    label: "PENNETRA.Odds.open",
    hint: "PENNETRA.Odds.menuHint",
    icon: "fa-solid fa-chart-simple",
    type: OddsMenu,
    restricted: false,
  });
}
