import type { CardData } from "../../data/message/card.ts";
import type { StoredTurn } from "../../data/message/turn.ts";
import { turnOf } from "../../documents/moments.ts";
import { nextSide } from "../../documents/passing.ts";
import { partsOfRound } from "../../documents/round-uses.ts";

/** Does nothing when someone has passed that turn meanwhile. */
export async function passTurnOf({
  round: name,
  passes,
}: Pick<StoredTurn, "round" | "passes">): Promise<void> {
  const { fight, round } = partsOfRound(name);
  const combat = game.combats.get(fight);
  if (combat?.round === round && combat.combatant && turnOf(combat.combatant) === passes)
    await nextSide(combat);
}

/** Passes the turn that a card has played, once none of its blows is waiting for the GM. */
export async function passPlayedTurn({ turn, receipts }: CardData): Promise<void> {
  if (turn?.passes && !receipts.some(({ state }) => state === "waiting")) await passTurnOf(turn);
}
