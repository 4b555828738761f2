import { warn } from "../../notifications.ts";

export async function openParty(): Promise<void> {
  if (!game.user.isGM) return warn("Party.onlyGm");
  await (await import("./party-window.ts")).showParty();
}

export async function passDungeonTurn(): Promise<void> {
  await (await import("../../play/exploring/dungeon-turn.ts")).passDungeonTurn();
}
