import { causesOf } from "../data/actor/causes.ts";
import type { Creature } from "../data/guards.ts";
import { roundOf, usesThisRound } from "../documents/round-uses.ts";
import { conditionName } from "../documents/statuses.ts";
import { t } from "../i18n.ts";
import { conditionThat, is, ruleOf } from "../rules/condition-table.ts";

// An obstacle is the reason, in words, why something can't be done, or null when it can.

export function obstacleIf(applies: boolean, key: string): string | null {
  return applies ? t(`Obstacle.${key}`) : null;
}

/** Why the actor can do nothing at all just now. */
export function cannotReact(actor: Creature): string | null {
  const condition = conditionThat(actor.statuses, "helpless", "out");
  return condition ? t("Obstacle.helpless", { condition: conditionName(condition, actor) }) : null;
}

/** Why it can't leave its square. */
export function stuckObstacle({ statuses }: Actor.Implementation): string | null {
  const condition = conditionThat(statuses, "helpless", "cannotMove");
  return condition
    ? t(ruleOf(condition).held ? "Obstacle.grappled" : "Obstacle.stuck", {
        condition: conditionName(condition),
      })
    : null;
}

/**
 * Whether Total Defense is what the actor does this round. Its bonus can last into the next round, when the
 * enemy side goes second there, and the actor is then free to act. Once it has met a blow, removing the condition
 * doesn't give the round back.
 */
export function hasForgoneAction(actor: Creature): boolean {
  if (usesThisRound(actor, "braced") > 0) return true;
  return causesOf(actor).some(
    ({ condition, since, end }) =>
      ruleOf(condition).buysParries && (!end.fight || roundOf(actor) === `${end.fight}.${since}`),
  );
}

/** For whatever is done on the actor's turn, even for free. */
export function cannotStir(actor: Creature): string | null {
  return cannotReact(actor) ?? obstacleIf(hasForgoneAction(actor), "totalDefense");
}

/** For whatever takes the place of moving. */
export function cannotMove(actor: Creature): string | null {
  return cannotStir(actor) ?? stuckObstacle(actor);
}

/** For whatever takes the round's action. */
export function cannotAct(actor: Creature): string | null {
  return cannotStir(actor) ?? obstacleIf(usesThisRound(actor, "struggle") > 0, "struggled");
}

/** For whatever isn't aimed at killing the enemy. */
export function cannotActCalmly(actor: Creature): string | null {
  return cannotAct(actor) ?? obstacleIf(is(actor.statuses, "frenzied"), "raging");
}
