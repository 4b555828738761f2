import { isCard, type Card } from "../data/guards.ts";
import type { Action } from "../data/message/card.ts";
import type { StoredFigure } from "../data/message/stored-figure.ts";
import { diceStopped } from "../dice/dice-so-nice.ts";
import { actorOf, tokenOf } from "../play/card/figures.ts";
import { connects, isOff, linesOf, powerIn, receiptOf, type Line } from "../play/card/lines.ts";

// By itself, Automated Animations plays when a message names an item, on whatever its author has targeted. That is
// too early for a card, and wrong for a monsters' turn. So cards name no item, and we call the module instead.

type Token = foundry.canvas.placeables.Token;

declare const AutomatedAnimations: {
  playAnimation(source: Token, item: object, options: object): Promise<unknown>;
};

/** An animation is shown to everyone, so one tab starts it: the one that posted the card. */
const TAB = foundry.utils.randomID();

/** This tab's cards that have yet to be animated. */
const waiting = new WeakSet<Card>();

/** Null for one that is hidden from the players, or isn't on the scene in view. */
function shownToken(stored: StoredFigure): Token | null {
  const token = tokenOf(stored);
  return token && !stored.unseen && !token.hidden ? token.object : null;
}

function tokensReached(card: Card, lines: readonly Line[]): Token[] {
  return [...new Set(lines.flatMap((line) => shownToken(receiptOf(card.system, line).recipient) ?? []))];
}

async function animate(card: Card, action: Action, lines: readonly Line[]): Promise<void> {
  const [source, power] = [shownToken(action.source), powerIn(action)];
  const made = lines.filter((line) => !isOff(receiptOf(card.system, line)));
  if (!source || power?.secret || (lines.length > 0 && made.length === 0)) return;
  // Bare hands have no item. The module then goes by the name.
  const item = actorOf(action.source)?.items.get(action.item.id) ?? { name: action.item.name };
  await AutomatedAnimations.playAnimation(source, item, {
    targets: tokensReached(card, made),
    hitTargets: tokensReached(card, made.filter(connects)),
    playOnMiss: true,
    overrideNames: power ? [power.name] : [],
  });
}

/** With no GM online, nobody will settle it. */
function isDecided({ system: { state } }: Card): boolean {
  return state === "settled" || (state === "assigned" && !game.users.activeGM);
}

async function animateIfDue(card: unknown): Promise<void> {
  if (!isCard(card) || !isDecided(card) || !waiting.delete(card) || card.whisper.length > 0) return;
  await diceStopped(card);
  const lines = linesOf(card.system);
  const actions = card.system.actions.filter(({ kind }) => kind === "attack" || kind === "power");
  const linesBy = (action: Action): Line[] => lines.filter((line) => line.action === action);
  await Promise.all(actions.map((action) => animate(card, action, linesBy(action))));
}

export function registerAnimations(): void {
  // A user may be logged in twice, so the user's id doesn't say which tab posted.
  Hooks.on("preCreateChatMessage", (_message, _data, options) => {
    Object.assign(options, { pennetraTab: TAB });
  });
  Hooks.on("createChatMessage", (message: unknown, options) => {
    if (isCard(message) && Reflect.get(options, "pennetraTab") === TAB) waiting.add(message);
    void animateIfDue(message);
  });
  Hooks.on("updateChatMessage", (message) => void animateIfDue(message));
}
