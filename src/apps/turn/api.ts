import type { Card } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { noWishes, planFor } from "../../play/turn/plan.ts";
import { playTurn } from "../../play/turn/play.ts";
import { rosterFor } from "../../play/turn/roster.ts";
import { SIDES } from "../../rules/round.ts";
import { currentRulesetId } from "../../settings.ts";

export interface TurnOptions {
  /** Tokens or token documents, to play just those. */
  tokens?: Iterable<unknown>;
  side?: unknown;
  gangUp?: boolean;
  skipDialog?: boolean;
}

function tokenFrom(given: unknown): TokenDocument.Implementation {
  const token = given instanceof foundry.canvas.placeables.Token ? given.document : given;
  if (!(token instanceof TokenDocument) || token.actor?.type !== "monster")
    throw new TypeError(t("Turn.Api.badToken"));
  return token;
}

/** `game.pennetra.monstersTurn`. What happens to be selected counts for nothing here. */
export async function monstersTurn(options: TurnOptions = {}): Promise<Card | null> {
  const tokens = [...(options.tokens ?? [])].map(tokenFrom);
  const side = SIDES.find((each) => each === options.side);
  if (options.side !== undefined && !side) throw new TypeError(t("Turn.Api.badSide"));
  const call = { tokens, side: side ?? (tokens.length > 0 ? undefined : "foes") };
  const roster = game.user.isGM && !(options.tokens && tokens.length === 0) ? rosterFor(call) : null;
  if (!roster) {
    warn(game.user.isGM ? "Turn.noFight" : "Refusal.gmOnly");
    return null;
  }
  if (!options.skipDialog) return (await import("./plan-window.ts")).showPlan(call, options.gangUp);
  return playTurn(planFor(roster, { ...noWishes(), gangsUp: options.gangUp ?? false }, currentRulesetId()));
}
