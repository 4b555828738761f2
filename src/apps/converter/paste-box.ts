import { isTooLarge } from "../../statblock/index.ts";

interface Listeners {
  onInput(text: string): void;
  onTooLarge(): void;
  /** Ctrl+Enter. */
  onSubmit(): void;
}

export function bindPasteBox(textarea: HTMLTextAreaElement, text: string, listeners: Listeners): void {
  textarea.value = text;
  textarea.addEventListener("input", () => listeners.onInput(textarea.value));
  // The browser would take seconds to lay out a text that is going to be refused.
  textarea.addEventListener("paste", (event) => {
    if (!isTooLarge(event.clipboardData?.getData("text/plain") ?? "")) return;
    event.preventDefault();
    listeners.onTooLarge();
  });
  textarea.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) listeners.onSubmit();
  });
}
