import type { Card } from "../../data/guards.ts";
import { warn } from "../../notifications.ts";

/** Shows the plan for the selected monsters, or else for those whose turn it is. Gives its card once it is played. */
export async function openMonstersTurn(): Promise<Card | null> {
  if (!game.user.isGM) {
    warn("Refusal.gmOnly");
    return null;
  }
  const tokens = canvas.tokens?.controlled.map((token) => token.document) ?? [];
  return (await import("./plan-window.ts")).showPlan({ tokens });
}
