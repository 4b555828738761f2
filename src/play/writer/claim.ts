import { isCard, isRequest } from "../../data/guards.ts";
import { RULESETS } from "../../rules/attack.ts";
import { mayClaimBonus, withBonus } from "../card/claim.ts";
import { dataOf } from "../card/lines.ts";
import { cardOf } from "../card/post.ts";
import { adjustLines } from "./adjust.ts";
import type { Asked } from "./asked.ts";
import { stopIfSuperseded } from "./leader.ts";
import { mismatchIn, forgeryIn } from "./verify.ts";

/** The id of the card that takes this one's place. */
export function successorId({ id }: { id: string | null }): string {
  return `${id}B`.slice(1);
}

/** Undoes an attack, and posts its dice again with the situational bonus, as its author's. */
export async function claim({ id, author, details }: Asked<{ card: string }>): Promise<string | null> {
  const [card, request]: unknown[] = [game.messages.get(String(details.card)), game.messages.get(id)];
  if (!isCard(card)) return "cardGone";
  if (game.messages.has(successorId(card))) return null;
  const isBegun = card.system.receipts.some((receipt) => receipt.request === id);
  const isSound = isBegun || (!forgeryIn(card) && mayClaimBonus(card, author) && !(await mismatchIn(card)));
  if (!isSound || !isRequest(request) || request.system.blow !== null) return "cannotClaim";
  const refusal = await adjustLines(card, request, "undo");
  if (refusal) return refusal;

  const { actions, ruleset } = dataOf(card);
  const again = actions.map(({ attack, ...action }) => ({
    ...action,
    costs: [],
    attack: attack && { ...attack, swings: attack.swings.map(withBonus) },
  }));
  // A card that is asking keeps each dodge and parry as it was. One that is rolled may now have a choice.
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
