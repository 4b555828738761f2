// Stands in for client/applications/hud/token-hud.d.mts.
import { CONFIG, game, type StatusEffect } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { track } from "../core/idle.ts";
import type { Actor, TokenDocument } from "../documents/index.ts";
import { button, type Child, element, iconButton, redraw } from "../play/dom.ts";
import { toggleCombatant } from "../play/encounters.ts";
import type { TokenView } from "./token-view.ts";
import type { Token } from "./token.ts";

export class TokenHud {
  readonly element = element("section", {
    id: "token-hud",
    class: "placeable-hud",
    popover: "auto",
    role: "dialog",
  });
  #view: TokenView | undefined;

  get object(): Token | undefined {
    return this.element.matches(":popover-open") ? this.#view?.token : undefined;
  }

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }

  constructor() {
    // Foundry's HUD lies under every window. A popover lies over them, so it makes way.
    document.addEventListener("focusin", ({ target }) => {
      if (this.object && target instanceof Element && target.closest(".application"))
        this.element.hidePopover();
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.element.hidePopover();
      this.#view?.body.focus();
    });
  }

  open(view: TokenView): void {
    if (!view.token.control()) return;
    this.#view = view;
    this.element.togglePopover(true);
    this.refresh();
    this.element.querySelector<HTMLElement>("input, button")?.focus();
  }

  refresh(): void {
    if (!this.#view || !this.element.matches(":popover-open")) return;
    if (!this.#view.token.controlled) return this.element.hidePopover();
    const { document: token, actor } = this.#view.token;
    this.element.ariaLabel = `Controls for ${token.name}`;
    redraw(
      this.element,
      element("header", {}, barInput(token), ...commands(token)),
      actor && statuses(actor),
    );

    const { left, right, top } = this.#view.element.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = this.element;
    style.left = `${right + offsetWidth + 16 < innerWidth ? right + 8 : left - offsetWidth - 8}px`;
    style.top = `${Math.max(8, Math.min(top, innerHeight - offsetHeight - 8))}px`;
    Hooks.callAll("renderTokenHUD", this, this.element, token.toObject(), { parts: ["hud"] });
  }
}

function barInput(token: TokenDocument): Child {
  const bar = token.getBarAttribute("bar1");
  if (!bar) return undefined;
  const input = element("input", {
    type: "text",
    value: String(bar.value),
    "aria-label": "Bar value",
    title: "A number, or a change such as -3",
    "data-key": "bar",
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("change", () => {
    const [, sign, digits] = /^([+-]?)(\d+)$/.exec(input.value.trim()) ?? [];
    input.value = String(bar.value);
    if (!digits || !token.actor) return;
    void track(
      token.actor.modifyTokenAttribute(
        String(bar.attribute),
        Number(sign + digits),
        Boolean(sign),
        bar.type === "bar",
      ),
    );
  });
  return input;
}

function commands(token: TokenDocument): Child[] {
  const { isGM } = game.user;
  const command = (label: string, icon: string, act: () => Promise<unknown>, pressed?: boolean): Child =>
    iconButton(label, icon, () => track(act()), { "aria-pressed": pressed, "data-key": label });
  return [
    command("In combat", "shield-halved", () => toggleCombatant(token), token.inCombat),
    isGM && command("Hidden", "eye-slash", () => token.update({ hidden: !token.hidden }), token.hidden),
    isGM && command("Delete token", "trash", () => token.delete()),
  ];
}

function statuses(actor: Actor): Child {
  const toggle = ({ id, name, img }: StatusEffect): HTMLElement => {
    const label = game.i18n.localize(name);
    const active = actor.statuses.has(id);
    const set = (overlay: boolean): unknown =>
      track(actor.toggleStatusEffect(id, { active: !active, overlay }));
    const attributes = { "aria-pressed": active, title: label, "data-key": id, "data-status-id": id };
    const control = button(attributes, () => set(false), element("img", { src: img, alt: label }));
    control.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      set(true);
    });
    return control;
  };
  const offered = CONFIG.statusEffects.filter(({ hud }) => hud !== false);
  return element(
    "div",
    { class: "palette status-effects", "data-palette": "effects", role: "group", "aria-label": "Statuses" },
    ...offered.map(toggle),
  );
}
