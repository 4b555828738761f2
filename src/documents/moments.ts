import type { Moment } from "../rules/ends.ts";
import { isOn } from "../settings.ts";
import { combatOf } from "./round-uses.ts";
import { combatantSide } from "./sides.ts";

/** Whose turn a combatant acts in: its side's, or under individual initiative its own. */
export function turnOf(combatant: Combatant.Implementation): string {
  return isOn("individualInitiative") ? (combatant.id ?? "") : combatantSide(combatant);
}

/** This round's turns, in order. */
export function turnsOf(combat: Combat.Implementation): string[] {
  return [...new Set(combat.turns.map(turnOf))];
}

/** A round, and a place in `turnsOf`. */
export type TurnInRound = Pick<Moment, "round" | "turn">;

export function currentTurn(combat: Combat.Implementation): TurnInRound {
  const combatant = combat.turns[combat.turn ?? -1];
  return { round: combat.round, turn: combatant ? turnsOf(combat).indexOf(turnOf(combatant)) : -1 };
}

/** Now, as the actor sees it. `at` is for a turn that the tracker has passed already. */
export function momentOf(actor: Actor.Implementation, at?: TurnInRound): Moment {
  const always = { individual: isOn("individualInitiative"), time: game.time.worldTime };
  const combat = combatOf(actor);
  const own = combat?.turns.find((combatant) => combatant.actor?.uuid === actor.uuid);
  if (!combat?.id || !own) return { ...always, fight: "", round: 0, turn: 0, ownPlace: 0 };
  return {
    ...always,
    fight: combat.id,
    ...(at ?? currentTurn(combat)),
    ownPlace: turnsOf(combat).indexOf(turnOf(own)),
  };
}
