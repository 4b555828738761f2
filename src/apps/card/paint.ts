import { redrawMessage } from "../../compat.ts";
import { templatePath } from "../../constants.ts";
import { isCard, type Card } from "../../data/guards.ts";
import { diceAreRolling, diceStopped } from "../../dice/dice-so-nice.ts";
import { byTime, canRead } from "../../play/card/post.ts";
import { DIE_PARTIAL } from "../common/die-face.ts";
import { isSecondClick } from "../common/input.ts";
import { loadPartial } from "../common/partials.ts";
import { press } from "./commands.ts";
import { CONTROLS, keepFocus } from "./keep-focus.ts";
import { itemText } from "./power-view.ts";
import { toggle } from "./toggles.ts";
import { drawCard, type Drawer, type Drawing } from "./view.ts";

/** How many of the latest cards are kept up with the table. Older ones offer nothing that can change. */
const LIVE_CARDS = 20;
const REFRESH_DELAY_MS = 50;
const TEMPLATES = [
  DIE_PARTIAL,
  ...["card", "section", "line", "buttons"].map((name) => templatePath(`card/${name}`)),
];

/** What each of the latest cards showed when it was drawn, and what drew it. */
const drawn = new Map<Card, { shown: string; draw: Drawer }>();

function remember(card: Card, draw: Drawer, { context }: Drawing): void {
  drawn.set(card, { shown: JSON.stringify(context), draw });
  if (drawn.size <= LIVE_CARDS) return;
  const [oldest] = [...drawn.keys()].sort(byTime);
  if (oldest) drawn.delete(oldest);
}

/**
 * Redraws recent cards whose buttons or notices have changed though the card hasn't: a Fighter can now Defend,
 * or the GM has left.
 */
function refreshCards(): void {
  for (const [card, { shown, draw }] of drawn) {
    if (!game.messages.has(card.id ?? "")) drawn.delete(card);
    else if (JSON.stringify(draw(card).context) !== shown) redrawMessage(card);
  }
}

async function fill(card: Card, content: HTMLElement, draw: Drawer): Promise<void> {
  const drawing = draw(card);
  remember(card, draw, drawing);
  const { turn, actions } = card.system;
  const isOneDeed = !turn && actions.length === 1 && card.isContentVisible && canRead(card);
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(drawing.template, {
    ...drawing.context,
    rules: isOneDeed && (await itemText(actions[0])),
  });
  for (const [index, element] of content.querySelectorAll<HTMLElement>(CONTROLS).entries()) {
    const button = drawing.buttons[index];
    element.addEventListener("click", (event) => {
      // The second click of a double click would land on whatever has been drawn there since.
      if (!button || isSecondClick(event)) return;
      if (!button.toggle) return void press(card, button);
      toggle(card, button.toggle);
      // In place, so that the log doesn't scroll under the pointer.
      void fill(card, content, draw);
    });
  }
}

export async function paintCard(message: unknown, content: HTMLElement): Promise<void> {
  if (!isCard(message)) return;
  const [draw] = await Promise.all([
    message.system.turn ? import("./turn/view.ts").then(({ turnDrawer }) => turnDrawer()) : drawCard,
    ...TEMPLATES.map((path) => loadPartial(path)),
  ]);
  if (diceAreRolling(message)) void diceStopped(message).then(refreshCards);
  await fill(message, content, draw);
  content.addEventListener("focusin", ({ target }) => keepFocus(message.id ?? "", target));
}

// This file loads with the first card, and there is nothing to refresh before that.
const refreshSoon = foundry.utils.debounce(refreshCards, REFRESH_DELAY_MS);
const changes = [
  "updateActor",
  "updateToken",
  "updateCombat",
  "deleteCombat",
  "createActiveEffect",
  "deleteActiveEffect",
  "userConnected",
] as const;
for (const hook of changes) Hooks.on(hook, () => refreshSoon());
