import type { Creature } from "../../data/guards.ts";

/** Opens the odds window, on this creature's weapons if one is given. */
export async function openOdds(actor?: Creature): Promise<void> {
  const { showOdds } = await import("./odds-window.ts");
  await showOdds(actor);
}
