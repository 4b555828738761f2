import { isCreature, type Creature } from "../../data/guards.ts";
import { clearCondition, setCondition } from "../../documents/conditions.ts";
import { isOver } from "../../documents/durations.ts";
import { combatOf, refundUse, spendUse, usesThisRound } from "../../documents/round-uses.ts";
import { enemiesOf, isFighting } from "../../documents/sides.ts";
import { t } from "../../i18n.ts";
import { helplessness, isCondition, type Condition } from "../../rules/conditions.ts";
import { COUNTED_IN_ROUNDS } from "../../rules/durations.ts";
import { postNotice } from "../notice.ts";
import type { Chore } from "./step.ts";

export function actorsIn(combat: Combat.Implementation): Actor.Implementation[] {
  return combat.combatants.contents.flatMap(({ actor }) => actor ?? []);
}

/** Those for whom this combat is the fight that they are in, each once. */
export function fightersIn(combat: Combat.Implementation): Actor.Implementation[] {
  return [...new Set(actorsIn(combat))].filter((actor) => combatOf(actor) === combat);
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
  return postNotice({ actor, title, icon: `fa-solid fa-${icon}`, text, mode: "public" });
}

async function wearOff(actor: Actor.Implementation, condition: Condition): Promise<void> {
  await clearCondition(actor, condition);
  // The short ones come and go every round, and their icons say enough.
  if (!COUNTED_IN_ROUNDS.includes(condition))
    await tell(actor, t(`Condition.${condition}.name`), "hourglass-end", t("Round.wornOff"));
}

/** Ends the conditions whose time has run out. */
export function timeChores(actor: Actor.Implementation): Chore[] {
  const over = [...actor.statuses].filter(isCondition).filter((condition) => isOver(actor, condition));
  return over.map((condition) => () => wearOff(actor, condition));
}

async function endRage(actor: Creature): Promise<void> {
  await spendUse(actor, "rageEnded", "rageEnded");
  await clearCondition(actor, "raging");
  await tell(actor, t("Action.rage.label"), "fire", t("Action.rage.noEnemies"));
}

async function resumeRage(actor: Creature): Promise<void> {
  const resumes = !actor.statuses.has("raging") && !helplessness(actor.statuses);
  if (resumes) await setCondition(actor, "raging");
  await refundUse(actor, "rageEnded");
  if (resumes) await tell(actor, t("Action.rage.label"), "fire", t("Action.rage.resumes"));
}

/** A Rage ends with the last enemy, and goes on if one is back in the same round, as after an Undo. */
export function rageChores(actor: Actor.Implementation): Chore[] {
  if (!isCreature(actor)) return [];
  const [rages, hasEnded] = [actor.statuses.has("raging"), usesThisRound(actor, "rageEnded") > 0];
  if (!rages && !hasEnded) return [];
  if (enemiesOf(actor).some(isFighting)) return hasEnded ? [() => resumeRage(actor)] : [];
  return rages ? [() => endRage(actor)] : [];
}

/** For those whose combat is gone, unless they are in another. */
export async function leaveCombat(actors: readonly Actor.Implementation[]): Promise<void> {
  const leaving = actors.filter((actor) => !combatOf(actor));
  for (const actor of leaving) {
    for (const condition of COUNTED_IN_ROUNDS) await clearCondition(actor, condition);
  }
  for (const chore of leaving.flatMap(rageChores)) await chore();
}
