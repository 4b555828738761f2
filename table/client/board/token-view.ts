// Draws one token. Who sees its name and bar follows TOKEN_DISPLAY_MODES in common/constants.d.mts.
import type { Point } from "../../common/grid/index.ts";
import { icon } from "../applications/dom.ts";
import { game } from "../core/globals.ts";
import { element, fill, fillIfChanged, iconButton } from "../play/dom.ts";
import { shownEffects } from "../play/shown-effects.ts";
import { place } from "./geometry.ts";
import type { Token } from "./token.ts";

const DISPOSITIONS: Record<number, string> = { [-2]: "secret", [-1]: "hostile", 0: "neutral", 1: "friendly" };

export function toggleTarget(token: Token, { shiftKey }: { shiftKey: boolean }): void {
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
}

export class TokenView {
  readonly token: Token;
  readonly body = element("button", { type: "button", class: "token-body" });
  readonly target = iconButton("", "crosshairs", (event) => toggleTarget(this.token, event), {
    class: "token-target",
    tabindex: -1,
  });
  readonly menu = element("button", { type: "button", class: "token-menu", tabindex: -1 }, icon("fa-gear"));
  readonly #marks = element("div", { class: "token-marks" });
  readonly element = element("div", { class: "token" }, this.body, this.#marks, this.target, this.menu);
  readonly light = element("div", { class: "token-light" });

  constructor(token: Token) {
    this.token = token;
    this.element.dataset.tokenId = token.id;
  }

  refresh(): void {
    const { token } = this;
    const { document } = token;
    this.position({ x: 0, y: 0 });
    this.element.dataset.disposition = DISPOSITIONS[document.disposition];
    this.element.classList.toggle("targeted", token.isTargeted);
    this.element.classList.toggle("hovered", token.hover);
    this.element.classList.toggle("concealed", document.hidden);
    this.element.classList.toggle("current-turn", game.combat?.combatant?.tokenId === token.id);
    this.element.style.setProperty("--rotation", `${document.rotation}deg`);
    this.body.ariaLabel = token.name;
    this.body.ariaPressed = String(token.controlled);
    this.target.ariaLabel = this.target.title = `Target ${token.name}`;
    this.target.ariaPressed = String(token.isTargeted);
    this.menu.ariaLabel = this.menu.title = `Controls for ${token.name}`;
    this.menu.hidden = !token.isOwner;
    this.#drawPicture();
    fillIfChanged(
      this.#marks,
      element("span", { class: "token-facing" }),
      ...this.#effects(),
      this.#bar(),
      this.#name(),
    );
    this.#drawLight();
  }

  /** Draws the token as a circle, this far from its place. */
  position(shift: Point): void {
    const { center, scene, w, h } = this.token;
    const side = Math.min(w, h);
    const corner = { x: center.x + shift.x - side / 2, y: center.y + shift.y - side / 2 };
    place(this.element, scene, { ...corner, width: side, height: side });
  }

  remove(): void {
    this.element.remove();
    this.light.remove();
  }

  #drawPicture(): void {
    const { src } = this.token.document.texture;
    if (this.body.firstElementChild?.getAttribute("src") === src) return;
    fill(this.body, src && element("img", { src, alt: "", draggable: false }));
  }

  #effects(): HTMLElement[] {
    const effects = shownEffects(this.token.actor);
    const overlay = effects.findLast((effect) => effect.getFlag("core", "overlay"));
    const icons = effects
      .filter((effect) => effect !== overlay)
      .map(({ img, name }) => element("img", { src: img ?? "", alt: name }));
    const list = element("div", { class: "token-statuses" }, ...icons);
    return overlay
      ? [list, element("img", { class: "token-overlay", src: overlay.img ?? "", alt: overlay.name })]
      : [list];
  }

  #bar(): HTMLElement | undefined {
    const shown = this.#shown(this.token.document.displayBars);
    const bar = this.token.document.getBarAttribute("bar1");
    const [value, max] = [Number(bar?.value), Number(bar?.max)];
    if (!shown || !max) return undefined;
    const share = Math.min(1, Math.max(0, value / max));
    const meter = {
      role: "meter",
      "aria-label": `${this.token.name} bar`,
      "aria-valuenow": value,
      "aria-valuemax": max,
    };
    return element("div", { class: `token-bar ${shown}`, style: `--share: ${share}`, ...meter });
  }

  #name(): HTMLElement | undefined {
    const shown = this.#shown(this.token.document.displayName);
    return shown && element("span", { class: `token-label ${shown}` }, this.token.name);
  }

  #shown(mode: number): "always" | "on-hover" | undefined {
    const { isOwner, controlled } = this.token;
    if (mode === 50 || (mode === 40 && isOwner) || (mode === 10 && controlled)) return "always";
    return mode === 30 || (mode === 20 && isOwner) ? "on-hover" : undefined;
  }

  #drawLight(): void {
    const { center, scene, document } = this.token;
    const { dim, bright, color } = document.light;
    const reach = Math.max(dim, bright, 0);
    const radius = (reach / scene.grid.distance) * scene.grid.size;
    this.light.hidden = reach === 0 || document.hidden;
    this.light.style.setProperty("--bright", `${(100 * bright) / (reach || 1)}%`);
    this.light.style.setProperty("--glow", color?.toString() ?? "#ffd9a0");
    place(this.light, scene, {
      x: center.x - radius,
      y: center.y - radius,
      width: 2 * radius,
      height: 2 * radius,
    });
  }
}
