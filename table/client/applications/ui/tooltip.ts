/** Follows client/helpers/interaction/tooltip-manager.d.mts. */
import { byId, closest, parseHTML } from "../dom.ts";
import { translate } from "../host.ts";
import { cleanHTML } from "../ux/clean-html.ts";

const SELECTOR = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const DELAY_MS = 500;
const MARGIN = 5;

class TooltipManager {
  element: HTMLElement | null = null;
  #pending: ReturnType<typeof setTimeout> | undefined;

  activateEventListeners(): void {
    document.body.addEventListener("pointerover", (event) => {
      const target = closest(event, SELECTOR);
      if (target && target === this.element) return;
      this.deactivate();
      if (target) this.#pending = setTimeout(() => target.isConnected && this.activate(target), DELAY_MS);
    });
    document.body.addEventListener("pointerdown", () => this.deactivate());
  }

  activate(element: HTMLElement, options: { text?: string; html?: string | HTMLElement } = {}): void {
    if (options.text && options.html) throw new Error("A tooltip takes text or html, not both.");
    const content = options.text ?? markup(options.html) ?? contentOf(element);
    if (!content) return;
    const tip = byId("tooltip");
    this.element = element;
    tip.replaceChildren(content);
    tip.showPopover();
    const { left, top } = placeOf(tip, element);
    tip.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - tip.offsetWidth - MARGIN))}px`;
    tip.style.top = `${Math.max(MARGIN, top)}px`;
  }

  deactivate(): void {
    clearTimeout(this.#pending);
    if (this.element) byId("tooltip").hidePopover();
    this.element = null;
  }
}

function placeOf(
  { offsetWidth, offsetHeight }: HTMLElement,
  element: HTMLElement,
): { left: number; top: number } {
  const anchor = element.getBoundingClientRect();
  const direction = element.closest<HTMLElement>("[data-tooltip-direction]")?.dataset.tooltipDirection;
  const level = anchor.top + (anchor.height - offsetHeight) / 2;
  if (direction === "LEFT") return { left: anchor.left - MARGIN - offsetWidth, top: level };
  if (direction === "RIGHT") return { left: anchor.right + MARGIN, top: level };
  const below = direction ? direction === "DOWN" : anchor.bottom + MARGIN + offsetHeight < innerHeight;
  return {
    left: anchor.left + (anchor.width - offsetWidth) / 2,
    top: below ? anchor.bottom + MARGIN : anchor.top - MARGIN - offsetHeight,
  };
}

function markup(html: string | HTMLElement | undefined): Node | undefined {
  return typeof html === "string" ? parseHTML(cleanHTML(html)) : html;
}

/** Only data-tooltip-text is safe for names: data-tooltip is a key, or else HTML. */
function contentOf({ dataset, ariaLabel }: HTMLElement): Node | string | null | undefined {
  if (dataset.tooltipHtml) return markup(dataset.tooltipHtml);
  if (dataset.tooltipText) return dataset.tooltipText;
  return dataset.tooltip ? markup(translate(dataset.tooltip)) : ariaLabel;
}

export const tooltip = new TooltipManager();
