import { conditionEffect } from "../data/actor/loadout.ts";
import { isCreature } from "../data/guards.ts";
import type { Condition } from "../rules/conditions.ts";
import { COUNTED_IN_ROUNDS, hasRunOut, lastRoundOf, SECONDS_OF, type Moment } from "../rules/durations.ts";
import { isOn } from "../settings.ts";
import { setCondition } from "./conditions.ts";
import type { Duration } from "./flags.ts";
import { combatOf, roundOf, usesThisRound } from "./round-uses.ts";
import { enemiesOf } from "./sides.ts";

function momentOf(actor: Actor.Implementation, { round, turn, turns }: Combat.Implementation): Moment {
  return {
    round,
    turn: turn ?? -1,
    ownPlace: turns.findIndex((combatant) => combatant.actor?.uuid === actor.uuid),
    enemyPlaces: enemiesOf(actor).map((enemy) => turns.findIndex(({ id }) => id === enemy.id)),
    individual: isOn("individualInitiative"),
  };
}

/** For a condition that starts now. Those that don't end by themselves have none. */
export function durationFromNow(actor: Actor.Implementation, condition: Condition): Duration | undefined {
  const seconds = SECONDS_OF[condition];
  if (!seconds) return undefined;
  const since = roundOf(actor);
  const combat = COUNTED_IN_ROUNDS.includes(condition) ? combatOf(actor) : undefined;
  if (!combat?.id) return { since, endsAt: game.time.worldTime + seconds, combat: "", lastRound: 0 };
  return {
    since,
    endsAt: null,
    combat: combat.id,
    lastRound: lastRoundOf(condition, momentOf(actor, combat)),
  };
}

export function isOver(actor: Actor.Implementation, condition: Condition): boolean {
  const duration = conditionEffect(actor, condition)?.flags.pennetra?.duration;
  if (!duration) return false;
  if (duration.endsAt !== null) return game.time.worldTime >= duration.endsAt;
  const combat = combatOf(actor);
  return combat?.id !== duration.combat || hasRunOut(condition, duration.lastRound, momentOf(actor, combat));
}

/** Sets the condition, or starts its time again. */
export async function renewCondition(actor: Actor.Implementation, condition: Condition): Promise<void> {
  const effect = conditionEffect(actor, condition);
  const duration = durationFromNow(actor, condition);
  if (!effect) await setCondition(actor, condition);
  else if (duration) await effect.update({ flags: { pennetra: { duration } } });
}

/**
 * Whether Total Defense is what the actor does this round. Its bonus can last into the next round, when the
 * enemy side goes second there, and the actor is then free to act. Once it has met a blow, removing the condition
 * doesn't give the round back.
 */
export function hasForgoneAction(actor: Actor.Implementation): boolean {
  if (isCreature(actor) && usesThisRound(actor, "braced") > 0) return true;
  const effect = conditionEffect(actor, "totalDefense");
  const since = effect?.flags.pennetra?.duration?.since;
  return effect !== undefined && (!since || since === roundOf(actor));
}
