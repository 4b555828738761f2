import type { Card } from "../../data/guards.ts";
import type { Receipt } from "../../data/message/card-schema.ts";
import { amountOf, type Delivery } from "../card/deliveries.ts";
import { actorOf } from "../card/party.ts";
import { landCondition, landDamage, reverse } from "./ledger.ts";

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
  if (struck && before.damage) await reverse(struck, before.damage);
  if (wanted.state !== "applied") return receipt;

  const recipient = actorOf(wanted.recipient);
  if (!recipient) return { ...receipt, state: "gone" };
  const amount = amountOf(delivery, wanted);
  if (amount !== 0) receipt.damage = await landDamage(recipient, card, id, amount);

  const bearer = actorOf({ actor: effectOn });
  if (bearer && delivery.condition && !receipt.effect) {
    receipt.effect = await landCondition(bearer, `${id}.effect`, delivery.condition, delivery.dc);
  }
  return receipt;
}
