// Follows Combat#_manageTurnEvents in client/documents/combat.d.mts.
import type { Combat, TurnState } from "./combat.ts";

/** Runs end of turn, end of round, start of round and start of turn for each step forward. Going back runs none. */
export async function runTurnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const turns = [...combat.turns];
  const leaving = combat.combatants.get(from.combatantId ?? "");
  const [fromTurn, toTurn] = [from.turn ?? -1, to.turn ?? -1];
  if (to.round < from.round || (to.round === from.round && toTurn <= fromTurn)) return;

  if (leaving && from.round > 0)
    await combat._onEndTurn(leaving, { round: from.round, turn: fromTurn, skipped: false });
  for (let round = Math.max(1, from.round); round <= to.round; round++) {
    const isLast = round === to.round;
    if (round > from.round) await combat._onStartRound({ round, skipped: !isLast });
    for (const [turn, combatant] of to.turn === null ? [] : turns.entries()) {
      if ((round === from.round && turn <= fromTurn) || (isLast && turn > toTurn)) continue;
      const skipped = !isLast || turn < toTurn;
      await combat._onStartTurn(combatant, { round, turn, skipped });
      if (skipped) await combat._onEndTurn(combatant, { round, turn, skipped });
    }
    if (!isLast) await combat._onEndRound({ round, skipped: round > from.round });
  }
}
