import type { Character } from "../../data/guards.ts";
import { warn } from "../../notifications.ts";

/** For the character given, or their employer. Otherwise for the user's own. */
export async function openHiring(character?: Character): Promise<void> {
  await (await import("./hiring-window.ts")).showHiring(character);
}

export async function openWeek(): Promise<void> {
  if (!game.user.isGM) return warn("Refusal.gmOnly");
  await (await import("./week-window.ts")).showWeek();
}

export async function openHeir(dead: Character): Promise<void> {
  await (await import("./heir-prompt.ts")).askForHeir(dead);
}
