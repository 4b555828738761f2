import { isAttackCard, type Card, type RequestMessage } from "../../data/guards.ts";
import type { Receipt } from "../../data/message/card-schema.ts";
import type { RequestData } from "../../data/message/request.ts";
import { refundUse, spendUse } from "../../documents/round-uses.ts";
import { allyInNeed, defendObstacle, roundOfAttack } from "../attack/defend.ts";
import { blowId, deliveriesOf, type Delivery } from "../card/deliveries.ts";
import { actorOf, partyOf, tokenOf, type Figure } from "../card/figures.ts";
import { deliver, upToDate } from "./deliver.ts";
import { recordOn } from "./ledger.ts";
import { updateCard } from "./update-card.ts";

// Changes to a blow that has its receipt. A refusal is a key under PENNETRA.Refusal.

interface Change {
  card: Card;
  index: number;
  delivery: Delivery;
  receipt: Receipt;
  request: RequestMessage;
}

/** The receipt to bring about, a refusal, or null when there is nothing to do. */
type Verdict = Receipt | string | null;

function figureIn(request: RequestData): Figure | null {
  const [actor, token] = [actorOf(request), tokenOf(request)];
  return actor && { actor, token: token?.actor === actor ? token : null };
}

/** A Fighter who no longer takes the blow hasn't used Defend. */
async function refundDefend({ recipient, defendedBy }: Receipt): Promise<void> {
  const fighter = defendedBy && actorOf(recipient);
  if (fighter) await refundUse(fighter, defendedBy);
}

async function apply({ delivery, receipt, request: { system } }: Change): Promise<Verdict> {
  if (!delivery.connects) return null;
  const other = figureIn(system);
  if (system.actor && !other) return "gone";
  const recipient = other ? partyOf(other) : receipt.recipient;
  if (!recipient.actor) return system.blow === null ? null : "noRecipient";
  if (!actorOf(recipient)) return "gone";
  const circumstances = [...new Set([...receipt.circumstances, ...system.switchOn])].filter(
    (circumstance) => !system.switchOff.includes(circumstance),
  );
  const scale = system.scale ?? receipt.scale;
  const moved = recipient.actor !== receipt.recipient.actor;
  const same = !moved && scale === receipt.scale && circumstances.join() === receipt.circumstances.join();
  if (same && receipt.state === "applied") return null;
  if (moved) await refundDefend(receipt);
  return {
    ...receipt,
    state: "applied",
    recipient,
    scale,
    circumstances,
    defendedBy: moved ? "" : receipt.defendedBy,
  };
}

async function undo({ delivery, receipt }: Change): Promise<Verdict> {
  if (receipt.state !== "applied") return null;
  if (!actorOf(receipt.recipient)) return "gone";
  if (!receipt.defendedBy) return { ...receipt, state: "undone" };
  await refundDefend(receipt);
  return { ...receipt, state: "undone", recipient: delivery.party, defendedBy: "" };
}

async function defend({ card, index, delivery, receipt, request }: Change): Promise<Verdict> {
  const fighter = figureIn(request.system);
  if (!fighter || !request.author || !fighter.actor.testUserPermission(request.author, "OWNER"))
    return "notOwner";
  if (receipt.defendedBy) return "alreadyDefended";
  if (!isAttackCard(card)) return "tooLate";
  const ally = allyInNeed(card, index, delivery);
  if (!ally) return "tooLate";
  // The card's author could have written any receipt, so the ally's own ledger must bear it out.
  const landed = receipt.damage?.id;
  if (landed !== undefined && !(landed.startsWith(blowId(card, index)) && recordOn(ally.actor, landed)))
    return "tooLate";

  const useId = request.id ?? "";
  const underWay = recordOn(fighter.actor, `${blowId(card, index)}.${useId}`);
  const obstacle = underWay ? null : defendObstacle(card, fighter, ally, useId);
  if (obstacle) return obstacle;
  await spendUse(fighter.actor, "defend", useId, roundOfAttack(card));
  return { ...receipt, recipient: partyOf(fighter), defendedBy: useId };
}

const VERDICTS = { apply, undo, defend };

/** Carries out a request on one blow or all of them, and gives its refusal, if any. */
export async function adjustBlows(
  card: Card,
  request: RequestMessage,
  action: keyof typeof VERDICTS,
): Promise<string | null> {
  const { blow } = request.system;
  const receipts: Receipt[] = card.system.toObject().receipts;
  const chosen = [...deliveriesOf(card).entries()].filter(([index]) => (blow ?? index) === index);
  let refusal: string | null = null;
  let changed = false;
  for (const [index, delivery] of action === "undo" ? chosen.toReversed() : chosen) {
    const receipt = receipts[index];
    if (!receipt || receipt.request === request.id) continue;
    const verdict = await VERDICTS[action]({ card, index, delivery, receipt, request });
    if (typeof verdict === "string") refusal = verdict;
    if (typeof verdict === "string" || !verdict) continue;
    const wanted = { ...verdict, request: request.id ?? "" };
    receipts[index] = await deliver(card, delivery, receipt, wanted, `${blowId(card, index)}.${request.id}`);
    changed = true;
  }
  if (changed) await updateCard(card, { receipts: receipts.map(upToDate) });
  return refusal;
}
