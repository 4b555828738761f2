import { isAttackCard, type AttackCard, type Creature } from "../../data/guards.ts";
import { roundOf } from "../../documents/round-uses.ts";
import { byTime } from "../card/post.ts";

/** By the attacker's UUID. Read off the cards, so that an attack needs no write of its own to be remembered. */
const latestAttacks = new Map<string | null, AttackCard>();

function note(message: unknown): void {
  if (isAttackCard(message) && !message.system.opportunity)
    latestAttacks.set(message.system.source.actor, message);
}

/** Deleting the card takes the attack back. */
export function hasAttackedThisRound(actor: Creature): boolean {
  const [card, round] = [latestAttacks.get(actor.uuid), roundOf(actor)];
  if (!round || !card || !game.messages.has(card.id ?? "")) return false;
  return card.system.targets.some((target) => target.round === round);
}

export function watchAttackers(): void {
  Hooks.once("ready", () => {
    // A GM is never refused, so has no log to go through.
    if (game.user.isGM) return;
    Hooks.on("createChatMessage", note);
    for (const message of game.messages.contents.sort(byTime)) note(message);
  });
}
