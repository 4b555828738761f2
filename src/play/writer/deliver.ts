import { isCard, type Card, type Creature } from "../../data/guards.ts";
import type { Receipt } from "../../data/message/card-schema.ts";
import { amountOf, type Delivery } from "../card/deliveries.ts";
import { actorOf } from "../card/figures.ts";
import { landCondition, landDamage, recordOn, reverse } from "./ledger.ts";
import { updateCard } from "./update-card.ts";

/** With its record as the ledger has it now: taking back one blow can add to what a later one cost. */
export function upToDate(receipt: Receipt): Receipt {
  const actor = actorOf(receipt.recipient);
  const damage = actor && receipt.damage && recordOn(actor, receipt.damage.id);
  return damage && !damage.undone && damage.lost !== receipt.damage?.lost ? { ...receipt, damage } : receipt;
}

/** A card's copy outlives the ledger's record, so it has to follow it. */
async function updateCopies(actor: Creature): Promise<void> {
  for (const id of new Set(actor.system.ledger.map((record) => record.id.split(".")[0] ?? ""))) {
    const card: unknown = game.messages.get(id);
    if (!isCard(card)) continue;
    const stored: Receipt[] = card.system.toObject().receipts;
    const receipts = stored.map(upToDate);
    if (receipts.some((receipt, index) => receipt !== stored[index])) await updateCard(card, { receipts });
  }
}

/** Only the damage moves to a Fighter who steps in. */
function effectTarget(delivery: Delivery, before: Receipt, wanted: Receipt): string {
  if (wanted.state !== "applied" || !delivery.condition) return "";
  return wanted.defendedBy ? before.effectOn || delivery.party.actor : wanted.recipient.actor;
}

/**
 * Takes back what `before` did and does what `wanted` says, and gives the receipt for it.
 * Running it again with the same `id` changes nothing.
 */
export async function deliver(
  card: Card,
  delivery: Delivery,
  before: Receipt,
  wanted: Receipt,
  id: string,
): Promise<Receipt> {
  const effectOn = effectTarget(delivery, before, wanted);
  const receipt: Receipt = {
    ...wanted,
    damage: null,
    effect: effectOn === before.effectOn ? before.effect : null,
    effectOn,
  };

  const [affected, struck] = [actorOf({ actor: before.effectOn }), actorOf(before.recipient)];
  if (affected && before.effect && !receipt.effect) await reverse(affected, before.effect);
  if (struck && before.damage) {
    await reverse(struck, before.damage);
    await updateCopies(struck);
  }
  if (wanted.state !== "applied") return receipt;

  const recipient = actorOf(wanted.recipient);
  if (!recipient) return { ...receipt, state: "gone" };
  const amount = amountOf(delivery, wanted);
  const earlier = recipient === struck ? before.damage : null;
  if (amount !== 0) receipt.damage = await landDamage(recipient, card, { id, amount, earlier });

  const bearer = actorOf({ actor: effectOn });
  if (bearer && delivery.condition && !receipt.effect) {
    receipt.effect = await landCondition(bearer, `${id}.effect`, delivery.condition, delivery.dc);
  }
  return receipt;
}
