import { isAttackCard, type AttackCard } from "../../data/guards.ts";
import { diceStopped } from "../../dice/dice-so-nice.ts";
import { commitDecisions, hasChoice, mostDamage, type Decision } from "../../play/attack/decide.ts";
import { askAssignment, withdrawAssignment } from "../assign/assignment-dialog.ts";
import { attackTask, decisionOf, taskId } from "./attack-task.ts";

/** Asks about each swing that has a choice. Closing a window leaves all the dice waiting on their card. */
export async function finishAttack(card: AttackCard): Promise<void> {
  await diceStopped(card);
  const decisions: Decision[] = [];
  for (const [index, swing] of card.system.swings.entries()) {
    if (card.system.state !== "rolled") return;
    const choice = hasChoice(card.system, swing)
      ? await askAssignment(attackTask(card, swing, index))
      : undefined;
    if (choice === null) return;
    decisions.push(choice ? decisionOf(choice) : mostDamage(card.system, swing));
  }
  await commitDecisions(card, decisions);
}

function withdraw(card: AttackCard): void {
  for (const index of card.system.swings.keys()) withdrawAssignment(taskId(card, index));
}

/** The GM can finish or delete a card that its player is still looking at. */
export function closeOutdatedDialogs(): void {
  Hooks.on("updateChatMessage", (message: unknown) => {
    if (isAttackCard(message) && message.system.state !== "rolled") withdraw(message);
  });
  Hooks.on("deleteChatMessage", (message: unknown) => {
    if (isAttackCard(message)) withdraw(message);
  });
}
