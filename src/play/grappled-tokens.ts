import { warn } from "../notifications.ts";

/** The GM may still move a grappled token, as when its grappler drags it. */
function mayMove(token: TokenDocument.Implementation, { x, y }: TokenDocument.UpdateData): boolean {
  const moves = (x ?? token._source.x) !== token._source.x || (y ?? token._source.y) !== token._source.y;
  if (!moves || game.user.isGM || !token.actor?.statuses.has("grappled")) return true;
  warn("Obstacle.grappled");
  return false;
}

export function holdGrappledTokens(): void {
  Hooks.on("preUpdateToken", mayMove);
}
