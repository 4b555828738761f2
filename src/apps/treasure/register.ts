import { paintMessages } from "../../documents/chat-message.ts";
import { watchForLoot } from "../../play/treasure/register.ts";

export function registerLoot(): void {
  watchForLoot();
  paintMessages("loot", async (message, content) =>
    (await import("./loot-card.ts")).paintLoot(message, content),
  );
}
