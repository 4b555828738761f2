import { isElement } from "../common/nodes.ts";

const CONTROLS = ".pen-buttons button";

/** A card is replaced whole when it changes. The keyboard goes on from the same button, or else from the card. */
export function keepFocus(messageId: string, focused: EventTarget | null): void {
  if (!isElement(focused) || !focused.matches(":focus-visible")) return;
  const selector = `[data-message-id="${messageId}"]`;
  const message = focused.closest(selector);
  const log = message?.parentElement;
  if (!log) return;
  const before = [...message.querySelectorAll(CONTROLS)];

  const observer = new MutationObserver(() => {
    if (focused.isConnected) return;
    observer.disconnect();
    const card = log.querySelector<HTMLElement>(`${selector} .pen-card`);
    const after = card?.querySelectorAll<HTMLElement>(CONTROLS);
    const same = after?.length === before.length ? after[before.indexOf(focused)] : undefined;
    // Only now, because a card that a mouse could focus would take the keys from the map.
    if (card && !same) Object.assign(card, { tabIndex: -1 }).dataset["keyboardFocus"] = "true";
    (same ?? card)?.focus();
  });
  observer.observe(log, { childList: true, subtree: true });
  // Some browsers also report a removal as leaving, a moment before it happens.
  focused.addEventListener("blur", () => queueMicrotask(() => focused.isConnected && observer.disconnect()), {
    once: true,
  });
}
