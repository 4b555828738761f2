import type { ChallengeCard } from "../../data/guards.ts";
import { warnOf } from "../../notifications.ts";
import { createQueue } from "../../queue.ts";
import type { Order } from "../../rules/assignment.ts";
import { rollFits } from "../../rules/challenge.ts";
import { changesInventory, craft } from "./crafting.ts";

// Two cards may draw on one stack, and each must start from what the other left.
const inOrder = createQueue();

export function isGenuine({ system }: ChallengeCard): boolean {
  return rollFits(system, system.results, system.order);
}

/** A card has one writer: its roller, or the GM when the roller is away or may not see the dice. */
export function mayFinish(card: ChallengeCard): boolean {
  if (!card.isContentVisible || !isGenuine(card) || !game.messages.has(card.id ?? "")) return false;
  return card.isAuthor || (game.user.isActiveGM && !(card.author?.active && !card.blind));
}

/** Makes `order` final, unless another was first, and does whatever is left to do in the inventory. */
export function settleChallenge(card: ChallengeCard, order: Order): Promise<void> {
  return inOrder(async () => {
    if (!mayFinish(card)) return;
    if (card.system.state === "rolled") {
      const state = changesInventory(card.system) ? "assigned" : "settled";
      await card.update({ system: { state, order: [...order] } });
    }
    if (card.system.state !== "assigned") return;
    const obstacle = await craft(card);
    if (obstacle) warnOf(obstacle);
    else await card.update({ system: { state: "settled" } });
  });
}
