import { isAttackCard, type Card } from "../../data/guards.ts";
import type { Receipt } from "../../data/message/card-schema.ts";
import { diceStopped } from "../../dice/dice-so-nice.ts";
import { RULESETS } from "../../rules/attack.ts";
import { isOn } from "../../settings.ts";
import { awaitsDefense } from "../attack/read-card.ts";
import { blowId, deliveriesOf, freshReceipt, type Delivery } from "../card/deliveries.ts";
import { actorOf } from "../card/figures.ts";
import { settleAttackerEffects } from "./attacker-effects.ts";
import { settleDefenses, type Answer } from "./defenses.ts";
import { deliver } from "./deliver.ts";
import { recordOn } from "./ledger.ts";
import { updateCard } from "./update-card.ts";
import { driftIn, forgeryIn } from "./verify.ts";

export function needsSettling({ system }: Card): boolean {
  return system.state === "assigned" || system.state === "asking";
}

/** Its target's owner applied it while no GM was here. */
export function wasTaken(card: Card, delivery: Delivery, index: number): boolean {
  const actor = actorOf(delivery.party);
  const id = blowId(card, index);
  return actor !== null && Boolean(recordOn(actor, id) ?? recordOn(actor, `${id}.effect`));
}

/** Lands a blow as it was rolled. The writer and an owner with no GM both use the same id, so it lands once. */
export function landAsRolled(card: Card, delivery: Delivery, index: number): Promise<Receipt> {
  const fresh = freshReceipt(delivery);
  return deliver(card, delivery, fresh, { ...fresh, state: "applied" }, blowId(card, index));
}

async function firstReceipts(card: Card, lands: boolean): Promise<Receipt[]> {
  const receipts: Receipt[] = [];
  for (const [index, delivery] of deliveriesOf(card).entries()) {
    const fresh = freshReceipt(delivery);
    const due = fresh.state === "waiting" && (lands || wasTaken(card, delivery, index));
    receipts.push(due ? await landAsRolled(card, delivery, index) : fresh);
  }
  return receipts;
}

/** Takes a card from its final dice to its receipts, as far as it can go. `accepted` is the GM's word on a held card. */
export async function settleCard(
  card: Card,
  { accepted = false, answer }: { accepted?: boolean; answer?: Answer } = {},
): Promise<void> {
  const forgery = forgeryIn(card);
  if (forgery) return updateCard(card, { state: "refused", doubt: forgery });
  const drift = card.system.state === "assigned" && !accepted ? await driftIn(card) : null;
  if (drift) return updateCard(card, { state: "held", doubt: drift });

  if (isAttackCard(card)) {
    if (RULESETS[card.system.ruleset].activeDefense) await settleDefenses(card, answer);
    if (awaitsDefense(card.system)) return;
    await diceStopped(card);
    await settleAttackerEffects(card);
  }
  const receipts = await firstReceipts(card, accepted || isOn("autoApply"));
  await updateCard(card, { state: "settled", doubt: "", receipts });
  if (isAttackCard(card)) Hooks.callAll("pennetra.attack", card);
}
