import { isRequest, type Card } from "../../data/guards.ts";
import type { RequestData } from "../../data/message/request.ts";
import { warn } from "../../notifications.ts";

export type Request = Pick<RequestData, "action"> & Partial<Omit<RequestData, "card" | "refusal">>;

/** Asks the writer for a change to a card. GMs ask too, so that two of them can't cross. */
export async function ask(card: Card, request: Request): Promise<void> {
  await ChatMessage.create({
    type: "request",
    system: { ...request, card: card.id },
    whisper: [game.user.id],
  });
}

export function reportRefusals(): void {
  Hooks.on("updateChatMessage", (message: unknown) => {
    if (isRequest(message) && message.isAuthor && message.system.refusal)
      warn(`Refusal.${message.system.refusal}`);
  });
}
