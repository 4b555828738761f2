import { isElement } from "../common/nodes.ts";

/** A card's own buttons. An ability's text can hold others. */
export const CONTROLS = ".pen-buttons > button, button.pen-summary";

/** The parts of a card that hold the element, innermost first, as selectors. A long card names them in `data-part`. */
function partsAround(element: Element): string[] {
  const part = element.parentElement?.closest<HTMLElement>("[data-part]");
  return part
    ? [`[data-part="${CSS.escape(part.dataset.part ?? "")}"]`, ...partsAround(part)]
    : [".pen-card"];
}

/** A card is replaced whole when it changes. The keyboard goes on from the same button, or else from around it. */
export function keepFocus(messageId: string, focused: EventTarget | null): void {
  if (!isElement(focused) || !focused.matches(":focus-visible")) return;
  const selector = `[data-message-id="${messageId}"]`;
  const message = focused.closest(selector);
  const log = message?.parentElement;
  if (!log) return;
  const parts = partsAround(focused);
  const before = [...(focused.closest(parts.join())?.querySelectorAll(CONTROLS) ?? [])];

  const observer = new MutationObserver(() => {
    if (focused.isConnected) return;
    observer.disconnect();
    const found = parts.map((part) => log.querySelector<HTMLElement>(`${selector} ${part}`));
    const after = found[0]?.querySelectorAll<HTMLElement>(CONTROLS);
    const same = after?.length === before.length ? after[before.indexOf(focused)] : undefined;
    const around = found.find(Boolean);
    // The button is gone, so its part of the card takes the focus. A part isn't focusable by default, because
    // a click on it would then take the keyboard away from the map.
    if (around && !same) Object.assign(around, { tabIndex: -1 }).dataset["keyboardFocus"] = "true";
    (same ?? around)?.focus();
  });
  observer.observe(log, { childList: true, subtree: true });
  // Some browsers also report a removal as leaving, a moment before it happens.
  focused.addEventListener("blur", () => queueMicrotask(() => focused.isConnected && observer.disconnect()), {
    once: true,
  });
}
