import { hasFeature } from "../../data/actor/loadout.ts";
import { isCreature, type Card } from "../../data/guards.ts";
import type { Receipt } from "../../data/message/card.ts";
import { combatOf, roundName, roundOf, usesIn } from "../../documents/round-uses.ts";
import { isAtTopOfRound, sideOf } from "../../documents/sides.ts";
import { is } from "../../rules/condition-table.ts";
import { figureAt, figuresOf, type Figure } from "../card/figures.ts";
import { areAdjacent } from "../card/geometry.ts";
import { amountOf, type BlowLine } from "../card/lines.ts";
import { canRead } from "../card/post.ts";

/** Outside a combat there is no round to close the chance, so the clock does. */
const OPEN_OUTSIDE_COMBAT_MS = 10 * 60 * 1000;

/**
 * Defend is open in the blow's round and through the next one's first turn, since GMs often press Next Round at once.
 */
function isStillOpen(round: string, { actor }: Figure): boolean {
  if (roundOf(actor) === round) return true;
  const combat = combatOf(actor);
  return combat !== undefined && round === roundName(combat, combat.round - 1) && isAtTopOfRound(combat);
}

/** The ally who is taking this blow, for as long as someone could still step in. */
export function allyInNeed(card: Card, line: BlowLine, receipt: Receipt): Figure | null {
  const harms =
    amountOf(line, receipt) > 0 ||
    receipt.results.some(({ kind, target }) => kind === "power" && target === receipt.recipient.actor);
  if (receipt.defendedBy || !harms || (receipt.state !== "applied" && receipt.state !== "waiting"))
    return null;
  const ally = figureAt(receipt.recipient);
  const { round } = line.aimed;
  if (!ally || !isStillOpen(round, ally)) return null;
  return round || Date.now() - (card.timestamp ?? 0) < OPEN_OUTSIDE_COMBAT_MS ? ally : null;
}

/**
 * Why the Fighter can't step in, as a key under PENNETRA.Refusal, or null. Defend counts against the round of the blow.
 */
export function defendObstacle({ action, aimed }: BlowLine, fighter: Figure, ally: Figure): string | null {
  const { actor, token } = fighter;
  if (!hasFeature(actor, "defend") || actor === ally.actor || actor.uuid === action.source.actor)
    return "cannotDefend";
  if (sideOf(actor, token) !== sideOf(ally.actor, ally.token)) return "cannotDefend";
  if (usesIn(aimed.round, actor, "defend") > 0) return "defendSpent";
  if (actor.system.hp.value === 0 || is(actor.statuses, "helpless", "out", "frenzied")) return "cannotDefend";
  // With no token to measure from, adjacency is the table's call.
  return !ally.token || (token && areAdjacent(token, ally.token)) ? null : "notAdjacent";
}

/** A GM owns every Fighter, but is offered Defend only when none of its players is online and can read the card. */
function isMineToPlay(card: Card, { actor }: Figure): boolean {
  if (!game.user.isGM) return actor.isOwner;
  return !game.users.some(
    (user) => user.active && !user.isGM && canRead(card, user) && actor.testUserPermission(user, "OWNER"),
  );
}

/** This user's Fighters who could take the blow for the ally. */
export function myDefenders(card: Card, line: BlowLine, ally: Figure): Figure[] {
  const actors: unknown[] = ally.token ? [] : game.actors.contents;
  const tokenless = actors.filter(isCreature).map((actor) => ({ actor, token: null }));
  const neighbours = ally.token?.parent?.tokens.filter(
    (token) => ally.token !== null && areAdjacent(token, ally.token),
  );
  return [...figuresOf(neighbours ?? []), ...tokenless].filter(
    (fighter) => defendObstacle(line, fighter, ally) === null && isMineToPlay(card, fighter),
  );
}
