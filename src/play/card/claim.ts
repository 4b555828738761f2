import type { Card } from "../../data/guards.ts";
import type { Swing } from "../../data/message/attack.ts";
import type { AttackData } from "../../data/message/card.ts";
import { roundOf } from "../../documents/round-uses.ts";
import { bestAssignment, rankAssignments } from "../../rules/assignment.ts";
import { attackContest } from "../../rules/attack.ts";
import { attackIn, attackOf, outcomeOf } from "../attack/read-card.ts";
import { knownAttack } from "../knowledge.ts";
import { actorOf } from "./figures.ts";

export function withBonus(swing: Swing): Swing {
  return { ...swing, situation: { ...swing.situation, bonus: true }, fumble: "", fumbleEffect: "" };
}

function hasNothingToChoose(attack: AttackData, swing: Swing): boolean {
  const choices = rankAssignments(attackContest(attackOf(attack, swing), swing.results));
  return choices.length === 1 && !swing.maneuver;
}

function gainsByBonus(attack: AttackData, swing: Swing): boolean {
  const { outcome } = bestAssignment(attackContest(attackOf(attack, withBonus(swing)), swing.results));
  const { blows } = outcomeOf(attack, swing);
  return outcome.blows.some(({ hits, reduction }, index) => {
    const before = blows[index];
    return before && (hits > before.hits || (hits > 0 && reduction < before.reduction));
  });
}

/** Whether this is still the attacker's latest card, and its round is still being played. */
function isFresh(card: Card, { source, targets }: AttackData): boolean {
  const isOwn = ({ type, speaker }: ChatMessage.Implementation): boolean =>
    type === card.type && speaker.actor === card.speaker.actor && speaker.token === card.speaker.token;
  const isCurrent = targets.every(({ party, round }) => {
    const target = actorOf(party);
    return !target || roundOf(target) === round;
  });
  return isCurrent && actorOf(source) !== null && game.messages.contents.findLast(isOwn)?.id === card.id;
}

/**
 * A roll with nothing to choose opens no dialog, and so had nowhere to claim the situational bonus. Its card offers
 * that where it would matter, until someone has changed what came of the roll.
 */
export function mayClaimBonus(card: Card, user: User.Implementation | null = game.user): boolean {
  const { state, actions, receipts } = card.system;
  const real = attackIn(card.system);
  if (!real || actions.length > 1 || state !== "settled" || receipts.some(({ request }) => request))
    return false;
  if (!user || !(user.isGM || card.author === user)) return false;
  const attack = knownAttack(real);
  return (
    attack.swings.every((swing) => hasNothingToChoose(attack, swing)) &&
    attack.swings.some((swing) => gainsByBonus(attack, swing)) &&
    isFresh(card, attack)
  );
}
