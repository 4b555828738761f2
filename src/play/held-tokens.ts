import { vetoMoves, type TokenMove } from "../compat.ts";
import { causesOf } from "../data/actor/causes.ts";
import { conditionName } from "../documents/statuses.ts";
import { t } from "../i18n.ts";
import { warnOf } from "../notifications.ts";
import { ruleOf } from "../rules/condition-table.ts";
import { stuckObstacle } from "./obstacles.ts";

type Token = TokenDocument.Implementation;

function comesNearer(token: Token, { origin, destination }: TokenMove, feared: Token): boolean {
  const { x, y } = feared.getCenterPoint({ x: feared._source.x, y: feared._source.y });
  const distanceFrom = (place: TokenMove["origin"]): number => {
    const center = token.getCenterPoint({ x: place.x, y: place.y });
    return Math.hypot(center.x - x, center.y - y);
  };
  return distanceFrom(destination) < distanceFrom(origin);
}

function fearObstacle(actor: Actor.Implementation, token: Token, move: TokenMove): string | null {
  const fear = causesOf(actor).find(({ condition, by }) => {
    const feared =
      ruleOf(condition).keepsAway && token.parent?.tokens.find((other) => other.actor?.uuid === by);
    return feared && comesNearer(token, move, feared);
  });
  return fear ? t("Obstacle.keepsAway", { condition: conditionName(fear.condition) }) : null;
}

/** The GM may still move any token, as when its grappler drags it. */
function mayMove(token: Token, move: TokenMove): boolean {
  const { actor } = token;
  const moves = move.origin.x !== move.destination.x || move.origin.y !== move.destination.y;
  const obstacle =
    moves && !game.user.isGM && actor && (stuckObstacle(actor) ?? fearObstacle(actor, token, move));
  if (obstacle) warnOf(obstacle);
  return !obstacle;
}

/** Keeps a player's token where its conditions hold it. */
export function holdTokens(): void {
  vetoMoves(mayMove);
}
