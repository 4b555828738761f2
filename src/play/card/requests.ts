import { withChatMode } from "../../compat.ts";
import { isRequest, type Card } from "../../data/guards.ts";
import type { RequestData } from "../../data/message/request.ts";
import { warn } from "../../notifications.ts";

export type Request = Pick<RequestData, "action"> & Partial<Omit<RequestData, "card" | "refusal">>;

/** Asks the writer for a change to a card. GMs ask too, so that two of them can't cross. */
export async function ask(card: Card, request: Request): Promise<void> {
  await ChatMessage.create(
    withChatMode({ type: "request" as const, system: { ...request, card: card.id } }, "gm"),
  );
}

export function reportRefusals(): void {
  Hooks.on("updateChatMessage", (message: unknown) => {
    if (isRequest(message) && message.isAuthor && message.system.refusal)
      warn(`Refusal.${message.system.refusal}`);
  });
}
