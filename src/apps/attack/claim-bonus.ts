import { isCard, type Card } from "../../data/guards.ts";
import { once } from "../../once.ts";
import { askWriter } from "../../play/card/requests.ts";
import { successorId } from "../../play/writer/claim.ts";
import { finishAttack } from "./finish-attack.ts";

/** A claim undoes what the attack has already done. Only a GM can do that, so the request always waits for one. */
const NOT_OWNED = { isOwner: false, pack: null };

/** Plays a card's dice again with the situational bonus, and asks for their assignment if that opens a choice. */
export async function claimBonus(card: Card): Promise<void> {
  await once(`claim ${card.id}`, async () => {
    await askWriter("claim", { card: card.id ?? "" }, [NOT_OWNED]);
    const successor: unknown = game.messages.get(successorId(card));
    if (isCard(successor)) await finishAttack(successor);
  });
}
