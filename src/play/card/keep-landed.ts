import { isCard, needsSettling, type Card } from "../../data/guards.ts";
import { warn } from "../../notifications.ts";

function touchesAnyone(card: Card): boolean {
  return needsSettling(card) || card.system.receipts.some(({ state }) => state !== "idle");
}

/** Foundry lets authors delete their messages, but a card that has landed holds the GM's Undo. */
export function keepLandedCards(): void {
  Hooks.on("preDeleteChatMessage", (message: unknown) => {
    const isKept = !game.user.isGM && isCard(message) && touchesAnyone(message);
    if (isKept) warn("Refusal.landed");
    return !isKept;
  });
}
