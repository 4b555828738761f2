import { isTag } from "./nodes.ts";

/** The second click of a double click isn't a second attack, turn or deletion. */
export function isSecondClick({ detail }: MouseEvent): boolean {
  return detail > 1;
}

/** The nearest element that matches, from where the event happened upward. */
export function closestTo({ target }: Event, selector: string): HTMLElement | null {
  // A drag of selected text starts on a text node, which has no `closest`.
  return (target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export type FormControl = HTMLInputElement | HTMLSelectElement;

export function isFormControl(target: EventTarget | null): target is FormControl {
  return isTag(target, "input", "select");
}

/** Trimmed, and blank when the form has no such field. */
export function textIn(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value.trim() : "";
}
