import { isAttackCard, type Card } from "../../data/guards.ts";
import { rollDie } from "../../dice/rolling.ts";
import { warn } from "../../notifications.ts";
import { deliveriesOf } from "../../play/card/deliveries.ts";
import { partyOf, selectedFigures, targetedFigures } from "../../play/card/figures.ts";
import { ask } from "../../play/card/requests.ts";
import { landAsRolled } from "../../play/writer/settle.ts";
import { PARRY_DIE } from "../../rules/parry.ts";
import { finishAttack } from "../attack/finish-attack.ts";
import type { CardButton } from "./button.ts";

type Command = (card: Card, blow: number) => Promise<void>;

const COMMANDS: Record<NonNullable<CardButton["command"]>, Command> = {
  async finish(card) {
    if (isAttackCard(card)) await finishAttack(card);
  },

  /** The selected token, as is Foundry's habit, or else the targeted one. */
  async redirect(card, blow) {
    const selected = selectedFigures();
    const [figure, ...others] = selected.length ? selected : targetedFigures();
    if (!figure || others.length) return warn("Refusal.noRecipient");
    const { actor, token } = partyOf(figure);
    await ask(card, { action: "apply", blow, actor, token });
  },

  async parry(card, blow) {
    const roll = await rollDie(PARRY_DIE, false);
    await ask(card, { action: "parry", blow, roll: JSON.stringify(roll) });
  },

  async take(card, blow) {
    const delivery = deliveriesOf(card)[blow];
    if (delivery) await landAsRolled(card, delivery, blow);
  },
};

export async function press(card: Card, { request, command, blow = 0 }: CardButton): Promise<void> {
  if (request) await ask(card, request);
  if (command) await COMMANDS[command](card, blow);
}
