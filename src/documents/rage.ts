import { isCreature } from "../data/guards.ts";
import { clearCondition } from "./conditions.ts";
import { enemiesOf, isFighting } from "./sides.ts";

/** The actors whose roll to calm down has just succeeded in this tab. */
const calmed = new Set<string | null>();

/** Whether it takes a roll for this user to end the actor's Rage. */
export function isHeldByRage(actor: Actor.Implementation): boolean {
  if (game.user.isGM || calmed.has(actor.uuid)) return false;
  return isCreature(actor) && actor.system.hp.value > 0 && enemiesOf(actor).some(isFighting);
}

export async function calmDown(actor: Actor.Implementation): Promise<void> {
  calmed.add(actor.uuid);
  await clearCondition(actor, "raging").finally(() => calmed.delete(actor.uuid));
}
