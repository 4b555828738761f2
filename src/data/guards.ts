export type ItemType = "weapon" | "armor" | "shield" | "gear" | "ability" | "class" | "feature" | "challenge";
export type ActorType = "character" | "monster";

export type ItemOf<Type extends ItemType> = Item.OfType<Type>;
export type ActorOf<Type extends ActorType> = Actor.OfType<Type>;

export type Character = ActorOf<"character">;
export type Monster = ActorOf<"monster">;
/** One of our actors. Modules may add types of their own. */
export type Creature = ActorOf<ActorType>;

export function isActorOfType<Type extends ActorType>(actor: unknown, type: Type): actor is ActorOf<Type> {
  return actor instanceof Actor && actor.type === type;
}

export function isCreature(actor: unknown): actor is Creature {
  return isActorOfType(actor, "character") || isActorOfType(actor, "monster");
}

/** A pile, chest, merchant or vault of the Item Piles module. It is stored as a creature, but is on nobody's side. */
export function isPile(actor: unknown): boolean {
  // An unlinked token has its own say.
  const marked = actor instanceof Actor && (actor.token ?? actor);
  return marked && foundry.utils.getProperty(marked, "flags.item-piles.data.enabled") === true;
}

export function isItemOfType<Type extends ItemType>(item: unknown, type: Type): item is ItemOf<Type> {
  return item instanceof Item && item.type === type;
}

/** In the order of the sheet. */
export function itemsOfType<Type extends ItemType>(actor: Actor.Implementation, type: Type): ItemOf<Type>[] {
  const items: Item.Implementation[] = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  return items.filter((item) => isItemOfType(item, type));
}

export type Card = ChatMessage.OfType<"action">;
export type ChallengeCard = ChatMessage.OfType<"challenge">;
export type RequestMessage = ChatMessage.OfType<"request">;

export function isCard(message: unknown): message is Card {
  return message instanceof ChatMessage && message.type === "action";
}

/** Whether the card is the writer's to take further. */
export function needsSettling({ system: { state } }: Card): boolean {
  return state === "assigned" || state === "asking" || state === "landing";
}

export function isChallengeCard(message: unknown): message is ChallengeCard {
  return message instanceof ChatMessage && message.type === "challenge";
}

export function isRequest(message: unknown): message is RequestMessage {
  return message instanceof ChatMessage && message.type === "request";
}
