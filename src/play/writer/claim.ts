import { isCard, isRequest, type Card } from "../../data/guards.ts";
import { RULESETS } from "../../rules/attack.ts";
import { mayClaimBonus, withBonus } from "../card/claim.ts";
import { actorOf } from "../card/figures.ts";
import { cardIdOf, dataOf, entriesOf, resultsOn } from "../card/lines.ts";
import { cardOf } from "../card/post.ts";
import { adjustLines } from "./adjust.ts";
import type { Asked } from "./asked.ts";
import { stopIfSuperseded } from "./leader.ts";
import { mismatchIn, forgeryIn } from "./verify.ts";

/** The id of the card that takes this one's place. */
export function successorId({ id }: { id: string | null }): string {
  return `${id}B`.slice(1);
}

/** Whether all that an Undo would take back is in the ledgers, as this card's. Its author could have added anything. */
function isInLedgers(card: Card): boolean {
  const receipts = card.system.receipts.map((receipt) =>
    receipt.state === "applied" ? receipt : { ...receipt, results: [] },
  );
  return entriesOf(resultsOn({ ...dataOf(card), receipts })).every((entry) => {
    const actor = actorOf({ actor: entry.who });
    return cardIdOf(entry) === card.id && (!actor || actor.system.ledger.some(({ id }) => id === entry.id));
  });
}

async function mayClaim(card: Card, user: User.Implementation, request: string): Promise<boolean> {
  if (!user.isGM && (card.author !== user || !isInLedgers(card))) return false;
  // A writer that dropped out may have undone the card already, and then it no longer offers the bonus.
  const isBegun = card.system.receipts.some((receipt) => receipt.request === request);
  return !forgeryIn(card) && (isBegun || mayClaimBonus(card, user)) && !(await mismatchIn(card));
}

/** Undoes an attack, and posts its dice again with the situational bonus, as its author's. */
export async function claim({ id, author, details }: Asked<{ card: string }>): Promise<string | null> {
  const [card, request]: unknown[] = [game.messages.get(String(details.card)), game.messages.get(id)];
  if (!isCard(card)) return "cardGone";
  if (game.messages.has(successorId(card))) return null;
  if (!isRequest(request) || request.system.blow !== null) return "cannotClaim";
  if (!(await mayClaim(card, author, id))) return "cannotClaim";
  const refusal = await adjustLines(card, request, "undo");
  if (refusal) return refusal;

  const { actions, ruleset } = dataOf(card);
  const again = actions.map(({ attack, ...action }) => ({
    ...action,
    costs: [],
    attack: attack && { ...attack, swings: attack.swings.map(withBonus) },
  }));
  // Under Dodge & Parry it starts at `asking`, so the dodges and parries already made stand. Otherwise it starts at
  // `rolled`, since the bonus may give the dice a choice that they didn't have.
  const system = cardOf(again, ruleset, RULESETS[ruleset].activeDefense ? "asking" : "rolled");
  const { author: roller, content, speaker, whisper, blind } = card.toObject();
  stopIfSuperseded();
  await ChatMessage.create(
    {
      _id: successorId(card),
      type: "action" as const,
      system,
      author: roller,
      content,
      speaker,
      whisper,
      blind,
    },
    { keepId: true },
  );
  return null;
}
