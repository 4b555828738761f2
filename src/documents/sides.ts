import { stands } from "../data/actor/causes.ts";
import { isPile } from "../data/guards.ts";
import type { Side } from "../rules/round.ts";
import { combatOf } from "./round-uses.ts";

/** A friendly token is with the party and a hostile one against it. Otherwise characters are the party. */
export function sideOf(actor: Actor.Implementation | null, token?: TokenDocument | null): Side {
  const disposition = (token ?? actor?.token ?? actor?.prototypeToken)?.disposition;
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "party";
  if (disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE) return "foes";
  return actor?.type === "character" ? "party" : "foes";
}

export function combatantSide(combatant: Combatant.Implementation): Side {
  return sideOf(combatant.actor, combatant.token);
}

export function membersOf(combat: Combat.Implementation, side: Side): Combatant.Implementation[] {
  return combat.combatants.filter((combatant) => combatantSide(combatant) === side);
}

/** Null until one of the side has rolled. */
export function initiativeOf(combat: Combat.Implementation, side: Side): number | null {
  return membersOf(combat, side).find(({ initiative }) => initiative !== null)?.initiative ?? null;
}

export function isFighting({ isDefeated, actor }: Combatant.Implementation): boolean {
  return !isDefeated && !isPile(actor) && (!actor || stands(actor));
}

/** A surprised combatant loses its turn in the first round. */
export function isSurprised({ flags, parent }: Combatant.Implementation): boolean {
  return flags.pennetra?.surprised === true && (parent?.round ?? 0) <= 1;
}

export function takesTurn(combatant: Combatant.Implementation): boolean {
  return isFighting(combatant) && !isSurprised(combatant);
}

/** Whether the round's first turn is still to be played out. */
export function isAtTopOfRound(combat: Combat.Implementation): boolean {
  return (combat.turn ?? 0) <= firstToAct(combat);
}

export function firstToAct(combat: Combat.Implementation): number {
  return Math.max(0, combat.turns.findIndex(takesTurn));
}

function combatantIn(
  combat: Combat.Implementation,
  actor: Actor.Implementation,
): Combatant.Implementation | undefined {
  return combat.combatants.find((combatant) => combatant.actor?.uuid === actor.uuid);
}

/** The other side of the actor's running combat, fallen or not. */
export function enemiesOf(actor: Actor.Implementation): Combatant.Implementation[] {
  const combat = combatOf(actor);
  const own = combat && combatantIn(combat, actor);
  return own ? membersOf(combat, combatantSide(own) === "party" ? "foes" : "party") : [];
}
