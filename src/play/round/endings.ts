import { isCreature } from "../../data/guards.ts";
import { clearCondition, setCondition } from "../../documents/conditions.ts";
import { isOver } from "../../documents/durations.ts";
import { combatOf, refundUse, spendUse, usesThisRound } from "../../documents/round-uses.ts";
import { enemiesOf, isFighting } from "../../documents/sides.ts";
import { t } from "../../i18n.ts";
import { helplessness, isCondition } from "../../rules/conditions.ts";
import { COUNTED_IN_ROUNDS } from "../../rules/durations.ts";
import { audienceFor, postNotice } from "../notice.ts";

export function actorsIn(combat: Combat.Implementation): Actor.Implementation[] {
  return combat.combatants.contents.flatMap(({ actor }) => actor ?? []);
}

/** Foundry builds a token's own actor when it is first asked for, which is slow in a world of many scenes. */
function hasOwnBelongings({ actorLink, _source: { delta } }: TokenDocument.Implementation): boolean {
  return !actorLink && Boolean(delta?.effects?.length || delta?.items?.length);
}

/** All who may have a condition or a flame of their own. */
export function everyActor(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(hasOwnBelongings));
  return [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
}

function tell(actor: Actor.Implementation, title: string, icon: string, text: string): Promise<void> {
  return postNotice({ actor, title, icon: `fa-solid fa-${icon}`, text, mode: audienceFor(actor) });
}

export async function endWhatHasRunOut(actors: readonly Actor.Implementation[]): Promise<void> {
  for (const actor of actors) {
    for (const condition of [...actor.statuses].filter(isCondition)) {
      if (!isOver(actor, condition)) continue;
      await clearCondition(actor, condition);
      // The short ones come and go every round, and their icons say enough.
      if (!COUNTED_IN_ROUNDS.includes(condition))
        await tell(actor, t(`Condition.${condition}.name`), "hourglass-end", t("Round.wornOff"));
    }
  }
}

/** Ends the Rage of those who have no enemy left fighting. */
export async function endSpentRage(actors: readonly Actor.Implementation[]): Promise<void> {
  for (const actor of actors) {
    if (!actor.statuses.has("raging") || enemiesOf(actor).some(isFighting)) continue;
    await clearCondition(actor, "raging");
    if (isCreature(actor)) await spendUse(actor, "rageEnded", "rageEnded");
    await tell(actor, t("Action.rage.label"), "fire", t("Action.rage.noEnemies"));
  }
}

/** A Rage that ended with the last enemy goes on if one is back in the same round, as after an Undo. */
export async function resumeRage(actors: readonly Actor.Implementation[]): Promise<void> {
  for (const actor of actors) {
    if (!isCreature(actor) || !usesThisRound(actor, "rageEnded") || !enemiesOf(actor).some(isFighting))
      continue;
    await refundUse(actor, "rageEnded");
    if (actor.statuses.has("raging") || helplessness(actor.statuses)) continue;
    await setCondition(actor, "raging");
    await tell(actor, t("Action.rage.label"), "fire", t("Action.rage.resumes"));
  }
}

/** For those whose combat is gone, unless they are in another. */
export async function leaveCombat(actors: readonly Actor.Implementation[]): Promise<void> {
  const leaving = actors.filter((actor) => !combatOf(actor));
  for (const actor of leaving) {
    for (const condition of COUNTED_IN_ROUNDS) await clearCondition(actor, condition);
  }
  await endSpentRage(leaving);
}
