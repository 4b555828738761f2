import { isElement, isTag } from "./nodes.ts";

const PRESSABLE = "[data-action][tabindex]";
const TAB_STEPS: Record<string, "previousElementSibling" | "nextElementSibling"> = {
  ArrowLeft: "previousElementSibling",
  ArrowRight: "nextElementSibling",
};

function press(element: Element): void {
  // The regions of the body are SVG, which has no click().
  element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

/** Gives whether the key was one of ours. */
function useKey({ key, altKey }: KeyboardEvent, target: Element): boolean {
  const step = TAB_STEPS[key];
  if (step && !altKey && target.matches("[role=tab]")) {
    const next = target[step];
    if (isElement(next)) {
      next.focus();
      press(next);
    }
    return true;
  }
  const presses = (key === "Enter" || key === " ") && target.matches(PRESSABLE);
  if (presses) press(target);
  return presses;
}

/** For `keydown`. Enter that is held down would press a button, or send a form, again and again. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter" && isTag(event.target, "button", "input")) event.preventDefault();
}

/** Makes what isn't a real button work as one, and shows on focus what a mouse gets on hover. */
export function listenForKeys(frame: HTMLElement): void {
  frame.addEventListener("keydown", (event) => {
    const used = isElement(event.target) && useKey(event, event.target);
    if (used) event.preventDefault();
    ignoreHeldEnter(event);
    // Outside an input, Foundry takes Tab, Space and the arrows for the canvas.
    if (used || event.key === "Tab") event.stopPropagation();
  });
  frame.addEventListener("focusin", ({ target }) => {
    if (isElement(target) && target.matches("[data-tooltip-text]:focus-visible")) {
      game.tooltip.activate(target);
    }
  });
  frame.addEventListener("focusout", () => game.tooltip.deactivate());
}
