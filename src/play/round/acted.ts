import { isAttackCard, isCard, isCreature, type AttackCard, type Creature } from "../../data/guards.ts";
import { hasForgoneAction } from "../../documents/durations.ts";
import { refundUse, roundOf, spendUse, usesThisRound } from "../../documents/round-uses.ts";
import { warnOf } from "../../notifications.ts";
import { actorOf } from "../card/figures.ts";
import { obstacleIf } from "../obstacles.ts";

// Who has acted is kept with the actor's other once-a-round uses, and nowhere else.

export function hasActed(actor: Creature): boolean {
  return usesThisRound(actor, "action") + usesThisRound(actor, "struggle") > 0;
}

/** Why Total Defense comes too late this round. A GM is never refused. */
export function tooLateToBrace(actor: Creature): string | null {
  return obstacleIf(!game.user.isGM && (hasActed(actor) || usesThisRound(actor, "move") > 0), "acted");
}

/** For the writer: whoever meets this attack in Total Defense has spent the round on it. */
export async function braceTargets({ system }: AttackCard): Promise<void> {
  for (const { party, round } of system.targets) {
    const actor = actorOf(party);
    if (actor && round === roundOf(actor) && hasForgoneAction(actor))
      await spendUse(actor, "braced", "braced");
  }
}

/** Whose action a message took: any attack or ability, with or without a target, except a free attack. */
function actorBehind(message: unknown): Creature | null {
  if (!isCard(message) || (isAttackCard(message) && message.system.opportunity)) return null;
  return actorOf(message.system.source);
}

export function watchActions(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => {
    const actor = userId === game.user.id && actorBehind(message);
    // Every tab of a user gets the hook, and they all write the same.
    if (actor && actor.isOwner && !hasActed(actor)) void spendUse(actor, "action", message.id ?? "");
  });
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    const actor = userId === game.user.id && game.user.isGM && actorBehind(message);
    if (actor && hasActed(actor)) void refundUse(actor, message.id ?? "");
  });
  // The token's status menu is no way around it.
  Hooks.on("preCreateActiveEffect", ({ parent, statuses }) => {
    const actor: unknown = parent;
    const obstacle = isCreature(actor) && statuses.has("totalDefense") && tooLateToBrace(actor);
    if (obstacle) warnOf(obstacle);
    return !obstacle;
  });
}
