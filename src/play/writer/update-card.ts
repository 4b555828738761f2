import type { AttackCard, Card } from "../../data/guards.ts";
import type { AttackData } from "../../data/message/attack.ts";
import { storedRolls, type AnyRoll } from "../../dice/rolling.ts";
import { stopIfSuperseded } from "./leader.ts";

/** Does nothing when its author has deleted it meanwhile. */
export async function updateCard(
  card: Card,
  system: Partial<AttackData>,
  rolls?: readonly AnyRoll[],
): Promise<void> {
  stopIfSuperseded();
  if (!game.messages.has(card.id ?? "")) return;
  // An update of the union of both card types doesn't type-check.
  await (card as AttackCard).update({ system, ...(rolls && { rolls: storedRolls(rolls) }) });
}
