import type { Creature } from "../data/guards.ts";
import { hasForgoneAction } from "../documents/durations.ts";
import { usesThisRound } from "../documents/round-uses.ts";
import { t } from "../i18n.ts";
import { helplessness } from "../rules/conditions.ts";

// An obstacle is the reason, in words, why something can't be done, or null when it can.

export function obstacleIf(applies: boolean, key: string): string | null {
  return applies ? t(`Obstacle.${key}`) : null;
}

/** Why the actor can do nothing at all just now. */
export function cannotReact(actor: Creature): string | null {
  const condition = helplessness(actor.statuses);
  return condition ? t("Obstacle.helpless", { condition: t(`Condition.${condition}.name`) }) : null;
}

/** For whatever is done on the actor's turn, even for free. */
export function cannotStir(actor: Creature): string | null {
  return cannotReact(actor) ?? obstacleIf(hasForgoneAction(actor), "totalDefense");
}

/** For whatever takes the place of moving. */
export function cannotMove(actor: Creature): string | null {
  return cannotStir(actor) ?? obstacleIf(actor.statuses.has("grappled"), "grappled");
}

/** For whatever takes the round's action. */
export function cannotAct(actor: Creature): string | null {
  return cannotStir(actor) ?? obstacleIf(usesThisRound(actor, "struggle") > 0, "struggled");
}

/** For whatever isn't aimed at killing the enemy. */
export function cannotActCalmly(actor: Creature): string | null {
  return cannotAct(actor) ?? obstacleIf(actor.statuses.has("raging"), "raging");
}
