import { turnOf } from "./moments.ts";
import { takesTurn } from "./sides.ts";

/** A new round's first turn belongs to nobody until the GM's client has rolled its initiative. */
export function awaitsOrder({ round, flags }: Combat.Implementation): boolean {
  return Boolean(game.users.activeGM) && round > (flags.pennetra?.rolledFor ?? 0);
}

/** Gives the turn to the next in the order who can take it and `fits`, or else begins the next round. */
export async function passTurn(
  combat: Combat.Implementation,
  fits: (combatant: Combatant.Implementation) => boolean = () => true,
): Promise<void> {
  const from = combat.turn ?? -1;
  const turn = combat.turns.findIndex((one, place) => place > from && takesTurn(one) && fits(one));
  if (turn < 0 || !combat.started) {
    await combat.nextRound();
    return;
  }
  const changes = { round: combat.round, turn };
  const options = { direction: 1 as const, advanceTime: 0, worldTime: { delta: 0 } };
  // As Foundry's own Next Turn does, for the modules that listen.
  Hooks.callAll("combatTurn", combat, changes, options);
  await combat.update(changes, options);
}

/** Ends the turn of the whole side, or under individual initiative that of the current combatant. */
export async function nextSide(combat: Combat.Implementation): Promise<void> {
  if (!combat.started || awaitsOrder(combat)) return;
  const current = combat.combatant && turnOf(combat.combatant);
  await passTurn(combat, (combatant) => turnOf(combatant) !== current);
}
