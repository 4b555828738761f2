import { SYSTEM_ID } from "../../constants.ts";
import { paintMessages } from "../../documents/chat-message.ts";
import { t } from "../../i18n.ts";

async function paintRequest(_message: unknown, content: HTMLElement): Promise<void> {
  const className = `${SYSTEM_ID} pen-waiting`;
  content.replaceChildren(
    Object.assign(document.createElement("p"), { className, textContent: t("Card.requestWaits") }),
  );
}

/** Each kind of card is loaded when the first of its kind is drawn. */
export function registerCards(): void {
  paintMessages("action", async (message, content) =>
    (await import("./paint.ts")).paintCard(message, content),
  );
  paintMessages("request", paintRequest);
  paintMessages("challenge", async (message, content) =>
    (await import("../challenge/card.ts")).paintChallenge(message, content),
  );
}
