import {
  isChallengeCard,
  isCreature,
  type ChallengeCard,
  type Creature,
  type ItemOf,
} from "../../data/guards.ts";
import { diceStopped } from "../../dice/dice-so-nice.ts";
import { warnOf } from "../../notifications.ts";
import { rollChallenge } from "../../play/challenge/roll.ts";
import { mayFinish, settleChallenge } from "../../play/challenge/settle.ts";
import { challengerObstacle, faultIn, termsOf } from "../../play/challenge/terms.ts";
import { askAssignment, withdrawAssignment } from "../assign/assignment-dialog.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { askForPlan } from "./plan-dialog.ts";
import { challengeTask } from "./task.ts";

/** A challenge that nobody holds is taken by the selected token, or the user's character, or nobody. */
function challengerOf(item: ItemOf<"challenge">): Creature | null {
  const actor: unknown = item.actor ?? canvas.tokens?.controlled[0]?.actor ?? game.user.character;
  return isCreature(actor) && !actor.pack ? actor : null;
}

async function askOrder(card: ChallengeCard): Promise<readonly number[] | undefined> {
  const task = challengeTask(card);
  const closeIfOutdated = (message: unknown): void => {
    if (
      isChallengeCard(message) &&
      message.id === card.id &&
      (message.system.state !== "rolled" || !mayFinish(message))
    ) {
      withdrawAssignment(task.id);
    }
  };
  const updated = Hooks.on("updateChatMessage", closeIfOutdated);
  const deleted = Hooks.on("deleteChatMessage", closeIfOutdated);
  try {
    return (await askAssignment(task))?.order;
  } finally {
    Hooks.off("updateChatMessage", updated);
    Hooks.off("deleteChatMessage", deleted);
  }
}

/** Carries a card on from wherever it stopped. Closing the window leaves the dice waiting on it. */
export async function finishChallenge(card: ChallengeCard): Promise<void> {
  await diceStopped(card);
  if (!mayFinish(card)) return;
  const order = card.system.state === "rolled" ? await askOrder(card) : card.system.order;
  if (order) await settleChallenge(card, order);
}

export async function playChallenge(item: ItemOf<"challenge">): Promise<ChallengeCard | null> {
  const [actor, terms] = [challengerOf(item), termsOf(item)];
  const obstacle = faultIn(terms) ?? challengerObstacle(actor, terms);
  if (obstacle) {
    warnOf(obstacle);
    return null;
  }
  await loadWindowStyles("challenge");
  const plan = await askForPlan(item, actor, terms);
  const card = plan && (await rollChallenge(item, actor, plan));
  if (card) await finishChallenge(card);
  return card;
}
