import type { Creature } from "../../data/guards.ts";
import { paintMessages } from "../../documents/chat-message.ts";
import { paintChallenge } from "../challenge/open.ts";
import { registerMenu } from "../settings-menu.ts";

/** Opens the odds window, on this creature's weapons if one is given. */
export async function openOdds(actor?: Creature): Promise<void> {
  const { showOdds } = await import("./odds-window.ts");
  await showOdds(actor);
}

export function registerOddsAndChallenges(): void {
  paintMessages("challenge", paintChallenge);
  registerMenu("odds", { words: "Odds", icon: "fa-solid fa-chart-simple", gmOnly: false, open: openOdds });
}
