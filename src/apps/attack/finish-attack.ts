import { isCard, type Card } from "../../data/guards.ts";
import { diceStopped } from "../../dice/dice-so-nice.ts";
import { commitDecisions, hasChoice, mostDamage, type Decision } from "../../play/attack/decide.ts";
import { attackIn } from "../../play/attack/read-card.ts";
import { dataOf } from "../../play/card/lines.ts";
import { askAssignment, withdrawAssignment } from "../assign/assignment-dialog.ts";
import { taskId } from "../assign/task.ts";
import { attackTask, decisionOf } from "./attack-task.ts";

/** Asks about each swing that has a choice. Closing a window leaves all the dice waiting on their card. */
export async function finishAttack(card: Card): Promise<void> {
  await diceStopped(card);
  const decisions: Decision[] = [];
  const attack = attackIn(dataOf(card));
  if (!attack) return;
  for (const [index, swing] of attack.swings.entries()) {
    if (card.system.state !== "rolled") return;
    const choice = hasChoice(attack, swing)
      ? await askAssignment(attackTask(card, attack, swing, index))
      : undefined;
    if (choice === null) return;
    decisions.push(choice ? decisionOf(choice) : mostDamage(attack, swing));
  }
  await commitDecisions(card, decisions);
}

/** For any card whose dice await their assignment. */
export async function finishCard(card: Card): Promise<void> {
  if (attackIn(card.system)) return finishAttack(card);
  const [{ finishCasting }] = await Promise.all([import("../spells/finish-casting.ts"), diceStopped(card)]);
  await finishCasting(card);
}

function withdraw(card: Card): void {
  // A casting has one window, as a single swing has.
  for (const index of attackIn(card.system)?.swings.keys() ?? [0]) withdrawAssignment(taskId(card, index));
}

// The GM can finish or delete a card that its player is still looking at. This file loads before any dialog opens.
Hooks.on("updateChatMessage", (message: unknown) => {
  if (isCard(message) && message.system.state !== "rolled") withdraw(message);
});
Hooks.on("deleteChatMessage", (message: unknown) => {
  if (isCard(message)) withdraw(message);
});
