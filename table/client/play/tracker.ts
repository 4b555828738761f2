// Stands in for client/applications/sidebar/tabs/combat-tracker.d.mts.
import { canvas } from "../board/canvas.ts";
import { game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { track } from "../core/idle.ts";
import type { Combat } from "./combat.ts";
import { button, type Child, element, iconButton, redraw, redrawOnChanges } from "./dom.ts";
import { addCombatants } from "./encounters.ts";
import { trackerRow } from "./tracker-row.ts";

type Action =
  | "rollAll"
  | "rollNPC"
  | "resetAll"
  | "startCombat"
  | "endCombat"
  | `${"next" | "previous"}${"Turn" | "Round"}`;

export class CombatTracker {
  readonly element: HTMLElement;
  /** Noted as it happens, because reading it at each redraw would lay the whole page out. */
  #scrolled = 0;

  constructor(root: HTMLElement) {
    this.element = root;
    const schedule = redrawOnChanges(["Combat", "Combatant", "Token", "Actor", "ActiveEffect"], () =>
      this.#draw(),
    );
    Hooks.on("canvasReady", schedule);
  }

  get viewed(): Combat | null {
    return game.combat;
  }

  async render(): Promise<this> {
    this.#draw();
    return this;
  }

  #draw(): void {
    const combat = this.viewed;
    const turns = combat?.turns.filter(({ visible }) => visible) ?? [];
    const list = element(
      "ol",
      { class: "combat-tracker plain", "data-application-part": "tracker" },
      ...turns.map(trackerRow),
    );
    list.addEventListener("scroll", () => (this.#scrolled = list.scrollTop));
    redraw(
      this.element,
      header(combat),
      list,
      element(
        "nav",
        { class: "combat-controls", "aria-label": "Turns", "data-application-part": "footer" },
        ...footer(combat),
      ),
    );
    if (this.#scrolled) list.scrollTop = this.#scrolled;
    Hooks.callAll(
      "renderCombatTracker",
      this,
      this.element,
      { combat, user: game.user },
      { parts: ["header", "tracker", "footer"] },
    );
  }
}

function command(combat: Combat, action: Action, label: string, icon?: string): Child {
  const attributes = {
    class: `combat-control ${icon ? "inline-control" : "combat-control-lg"}`,
    "data-action": action,
    "data-key": action,
  };
  const act = (): unknown => track<unknown>(combat[action]());
  return icon ? iconButton(label, icon, act, attributes) : button(attributes, act, label);
}

function header(combat: Combat | null): HTMLElement {
  const idle = combat ? "Not started" : "No encounter";
  const title = element(
    "strong",
    { class: "encounter-title", role: "status" },
    combat?.started ? `Round ${combat.round}` : idle,
  );
  const controls =
    combat && game.user.isGM
      ? [
          command(combat, "rollAll", "Roll all", "users"),
          command(combat, "rollNPC", "Roll NPCs", "users-gear"),
          title,
          command(combat, "resetAll", "Reset initiative", "rotate-left"),
          command(combat, "endCombat", "Delete encounter", "trash"),
        ]
      : [title];
  return element(
    "header",
    { class: "combat-tracker-header", "data-application-part": "header" },
    element("div", { class: "encounter-controls" }, ...controls),
  );
}

function footer(combat: Combat | null): Child[] {
  if (!game.user.isGM)
    return [combat?.started && combat.combatant?.isOwner && command(combat, "nextTurn", "End turn")];
  if (!combat?.started) {
    const addAll = (): unknown => track(addCombatants(canvas.scene?.tokens.contents ?? []));
    return [
      canvas.ready && button({ class: "combat-control-lg", "data-key": "add" }, addAll, "Add all tokens"),
      combat && command(combat, "startCombat", "Begin combat"),
    ];
  }
  return [
    command(combat, "previousRound", "Previous round", "backward-step"),
    command(combat, "previousTurn", "Previous turn", "arrow-left"),
    command(combat, "endCombat", "End combat"),
    command(combat, "nextTurn", "Next turn", "arrow-right"),
    command(combat, "nextRound", "Next round", "forward-step"),
  ];
}
