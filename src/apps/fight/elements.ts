import { once } from "../../once.ts";
import { isSecondClick } from "../common/input.ts";
import { ignoreHeldEnter } from "../common/keyboard.ts";

// These go into Foundry's own markup within its render, where waiting for a template would make them flicker.

export type Child = Node | string | false | null | undefined;

/** Strings become text, never HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function glyph(classes: string): HTMLElement {
  return Object.assign(element("i", classes), { ariaHidden: "true" });
}

export function picture(src: string): HTMLElement {
  return Object.assign(element("img", ""), { src, alt: "" });
}

export interface Button {
  /** Names what it does. Focus follows it through a redraw, and it runs only once at a time. */
  key: string;
  content: Child[];
  primary?: boolean;
  hint?: string;
  /** Why it can't be used. It can still be pressed, so that `run` can say so. */
  obstacle?: string | null;
  run(event: MouseEvent): unknown;
}

export function button({ key, content, primary, hint, obstacle, run }: Button): HTMLButtonElement {
  const made = element("button", primary ? "pen-button primary" : "pen-button", ...content);
  made.type = "button";
  made.dataset.penKey = key;
  made.dataset.keyboardFocus = "true";
  if (obstacle) made.ariaDisabled = "true";
  if (obstacle || hint) made.dataset.tooltipText = obstacle || hint;
  made.addEventListener("click", (event) => {
    if (!isSecondClick(event)) void once(key, async () => run(event));
  });
  made.addEventListener("keydown", ignoreHeldEnter);
  return made;
}
