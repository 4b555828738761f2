import { redrawMessage } from "../../compat.ts";
import { SYSTEM_ID, templatePath } from "../../constants.ts";
import { isCard, type Card } from "../../data/guards.ts";
import { diceAreRolling, diceStopped } from "../../dice/dice-so-nice.ts";
import { paintMessages } from "../../documents/chat-message.ts";
import { t } from "../../i18n.ts";
import { byTime } from "../../play/card/post.ts";
import { DIE_PARTIAL } from "../common/die-face.ts";
import { isSecondClick } from "../common/input.ts";
import { loadPartial } from "../common/partials.ts";
import type { CardButton } from "./button.ts";
import { press } from "./commands.ts";
import { keepFocus } from "./keep-focus.ts";
import { itemText } from "./power-view.ts";
import { cardView, type CardView, type LineView } from "./view.ts";

/** How many of the latest cards are kept up with the table. Older ones offer nothing that can change. */
const LIVE_CARDS = 20;
const REFRESH_DELAY_MS = 50;
const TEMPLATES = [DIE_PARTIAL, ...["card", "line", "buttons"].map((name) => templatePath(`card/${name}`))];

/** What each of the latest cards showed when it was drawn. */
const drawn = new Map<Card, string>();

function remember(card: Card, view: CardView): void {
  drawn.set(card, JSON.stringify(view));
  if (drawn.size <= LIVE_CARDS) return;
  const [oldest] = [...drawn.keys()].sort(byTime);
  if (oldest) drawn.delete(oldest);
}

/** Who may step in, and whether a GM is here, change without the card changing. */
function refreshCards(): void {
  for (const [card, shown] of drawn) {
    if (!game.messages.has(card.id ?? "")) drawn.delete(card);
    else if (JSON.stringify(cardView(card)) !== shown) redrawMessage(card);
  }
}

/** In the order that the template draws them. */
function buttonsIn({ sections, buttons }: CardView): CardButton[] {
  const lines = sections.flatMap((section) => section.lines);
  const ofLine = ({ results = [], offers = [], tools = [] }: LineView): CardButton[] => [
    ...results.flatMap((result) => result.buttons),
    ...offers,
    ...tools,
  ];
  return [...lines.flatMap(ofLine), ...buttons];
}

function bind(card: Card, element: HTMLButtonElement, button: CardButton): void {
  element.addEventListener("click", (event) => {
    // The second click of a double click would land on whatever has been drawn there since.
    if (!isSecondClick(event)) void press(card, button);
  });
}

async function paintCard(message: unknown, content: HTMLElement): Promise<void> {
  if (!isCard(message)) return;
  await Promise.all(TEMPLATES.map((path) => loadPartial(path)));
  const view = cardView(message);
  if (diceAreRolling(message)) void diceStopped(message).then(refreshCards);
  remember(message, view);
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("card/card"), {
    ...view,
    rules: view.header && message.system.actions.length === 1 && (await itemText(message.system.actions[0])),
  });
  const buttons = buttonsIn(view);
  // An ability's text can hold buttons too.
  const elements = content.querySelectorAll<HTMLButtonElement>(".pen-buttons > button");
  for (const [index, element] of elements.entries()) {
    if (buttons[index]) bind(message, element, buttons[index]);
  }
  content.addEventListener("focusin", ({ target }) => keepFocus(message.id ?? "", target));
}

async function paintRequest(_message: unknown, content: HTMLElement): Promise<void> {
  const className = `${SYSTEM_ID} pen-waiting`;
  content.replaceChildren(
    Object.assign(document.createElement("p"), { className, textContent: t("Card.requestWaits") }),
  );
}

export function registerCards(): void {
  paintMessages("action", paintCard);
  paintMessages("request", paintRequest);
  paintMessages("challenge", async (message, content) =>
    (await import("../challenge/card.ts")).paintChallenge(message, content),
  );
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
}
