import { isCard, type Card } from "../../data/guards.ts";
import type { StoredFigure } from "../../data/message/stored-figure.ts";
import { hasLanded, isOff, linesOf, receiptOf } from "../card/lines.ts";

// Who has been played is read from the round's cards, so it costs no write and an Undo frees them again.

/** Several tokens of one linked actor each have a turn. */
export function keyOf({ actor, token }: Pick<StoredFigure, "actor" | "token">): string {
  return token || actor;
}

function turnCardsOf(round: string): Card[] {
  const messages: unknown[] = round ? game.messages.contents : [];
  return messages
    .filter(isCard)
    .filter(({ system }) => system.turn?.round === round && system.state !== "refused");
}

function playedOn(cards: readonly Card[]): Set<string> {
  const lines = cards.flatMap(({ system }) =>
    linesOf(system).filter((line) => !isOff(receiptOf(system, line))),
  );
  return new Set(lines.map(({ action }) => keyOf(action.source)));
}

/** Those with a blow or a power on one of the round's cards, even one that has yet to land. */
export function playedIn(round: string): Set<string> {
  return playedOn(turnCardsOf(round));
}

/** The monsters played on another card that is ahead of this one: it has landed, or is already asking for parries. */
export function playedBesides(card: Card): Set<string> {
  const isAhead = ({ system }: Card): boolean =>
    hasLanded(system) || (system.state === "asking" && card.system.state === "assigned");
  return playedOn(
    turnCardsOf(card.system.turn?.round ?? "").filter((other) => other !== card && isAhead(other)),
  );
}

/** Two GMs have played the same monsters at the same moment, and this card came second. */
export function isRepeat(card: Card): boolean {
  const played = playedBesides(card);
  return card.system.actions.every(({ source }) => played.has(keyOf(source)));
}
