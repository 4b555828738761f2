import { isRequest, type Card } from "../../data/guards.ts";
import { rollDie } from "../../dice/rolling.ts";
import { warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { storedFigureOf, selectedFigures, targetedFigures } from "../../play/card/figures.ts";
import { ask, type Request } from "../../play/card/requests.ts";
import { withoutGm } from "../../play/writer/leader.ts";
import { takeLine } from "../../play/writer/settle.ts";
import { PARRY_DIE } from "../../rules/parry.ts";
import { finishCard } from "../attack/finish-attack.ts";
import type { CardButton } from "./button.ts";

type Command = (card: Card, blow: number) => Promise<void>;

/** A request stays in the log until it has been carried out, and the card still shows its button meanwhile. */
function isPending(card: Card, request: Request): boolean {
  const messages: unknown[] = game.messages.contents;
  const latest = messages
    .filter(isRequest)
    .findLast(({ isAuthor, system }) => isAuthor && system.card === card.id);
  const asked = new Map(Object.entries(latest?.system ?? {}));
  return Object.entries(request).every(
    ([key, value]) => JSON.stringify(value) === JSON.stringify(asked.get(key)),
  );
}

/** Sends a request, unless the same one is waiting. `details` runs only if it is sent, so it can roll dice. */
async function askOnce(
  card: Card,
  request: Request,
  details?: () => Promise<Partial<Request>>,
): Promise<void> {
  if (isPending(card, request)) return;
  await once(`ask ${card.id} ${JSON.stringify(request)}`, async () =>
    ask(card, { ...request, ...(await details?.()) }),
  );
}

const COMMANDS: Record<NonNullable<CardButton["command"]>, Command> = {
  async finish(card) {
    await finishCard(card);
  },

  async claim(card) {
    await (await import("../attack/claim-bonus.ts")).claimBonus(card);
  },

  /** The selected token, as is Foundry's habit, or else the targeted one. */
  async redirect(card, blow) {
    const selected = selectedFigures();
    const [figure, ...others] = selected.length ? selected : targetedFigures();
    if (!figure || others.length) return warn("Refusal.noRecipient");
    const { actor, token } = storedFigureOf(figure);
    await askOnce(card, { action: "apply", blow, actor, token });
  },

  async parry(card, blow) {
    await askOnce(card, { action: "parry", blow }, async () => ({
      roll: JSON.stringify(await rollDie(PARRY_DIE, false)),
    }));
  },

  async take(card, blow) {
    await once(`take ${card.id} ${blow}`, () => withoutGm(() => takeLine(card, blow)));
  },
};

export async function press(card: Card, { request, command, blow = 0 }: CardButton): Promise<void> {
  if (request) await askOnce(card, request);
  if (command) await COMMANDS[command](card, blow);
}
