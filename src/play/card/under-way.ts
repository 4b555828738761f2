import { isCard, needsSettling, type Card, type Creature } from "../../data/guards.ts";
import type { Action } from "../../data/message/card.ts";
import { cardIdOf } from "./lines.ts";

/** Whether what the card costs the actor has been written. That comes before the card is settled. */
function hasPaidFor(card: Card, { system }: Creature): boolean {
  return system.ledger.some((entry) => cardIdOf(entry) === card.id);
}

/**
 * The actor's uses of an item that are posted but not yet paid for, as when no GM is online. They count against what is
 * left.
 */
export function actionsUnderWay(actor: Creature, itemId: string | null): Action[] {
  const messages: unknown[] = game.messages.contents;
  return messages
    .filter(isCard)
    .filter((card) => needsSettling(card) && !hasPaidFor(card, actor))
    .flatMap(({ system }) => system.actions)
    .filter(({ source, item }) => item.id === itemId && source.actor === actor.uuid);
}
