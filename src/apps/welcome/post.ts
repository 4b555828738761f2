import { withChatMode } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { once } from "../../once.ts";
import { pause } from "../../queue.ts";

/** GMs who log in together are each the writer for a moment, until they hear of one another. */
const SETTLING_MS = 600;

/** Whispers the card to the GMs, once in a world's life. */
export async function postWelcome(isDue: () => boolean): Promise<void> {
  await once("welcome", async () => {
    if (isDue()) await pause(SETTLING_MS);
    if (!isDue()) return;
    // A tab that closed between these two writes has left the card without the setting.
    if (!game.messages.some((message) => Boolean(message.flags.pennetra?.welcome))) {
      const card = {
        content: `<p>${foundry.utils.escapeHTML(t("Welcome.title"))}</p>`,
        speaker: { alias: game.system.title },
        flags: { pennetra: { welcome: true } },
      };
      await ChatMessage.create(withChatMode(card, "gm"));
    }
    await game.settings.set(SYSTEM_ID, "welcomed", true);
  });
}
