import type { Card } from "../../data/guards.ts";
import { powerIn } from "../../play/card/lines.ts";
import { commitCasting } from "../../play/spells/cast.ts";
import { isWellFormed } from "../../play/writer/verify.ts";
import { askAssignment } from "../assign/assignment-dialog.ts";
import { castingTask } from "./casting-task.ts";

/** Closing the window leaves the dice waiting on their card. */
export async function finishCasting(card: Card): Promise<void> {
  const [action] = card.system.actions;
  const spell = action && powerIn(action);
  if (card.system.state !== "rolled" || !spell || !action.use?.cast || !isWellFormed(card)) return;
  const choice = await askAssignment(castingTask(card, action, spell, action.use.cast));
  if (choice) await commitCasting(card, choice.order);
}
