import { vetoMoves, type Move } from "../compat.ts";
import { warn } from "../notifications.ts";

/** The GM may still move a grappled token, as when its grappler drags it. */
function mayMove(token: TokenDocument.Implementation, { origin, destination }: Move): boolean {
  const moves = origin.x !== destination.x || origin.y !== destination.y;
  if (!moves || game.user.isGM || !token.actor?.statuses.has("grappled")) return true;
  warn("Obstacle.grappled");
  return false;
}

export function holdGrappledTokens(): void {
  vetoMoves(mayMove);
}
