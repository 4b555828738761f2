import type { Creature } from "../data/guards.ts";
import type { ParryPool } from "../rules/parry.ts";

/**
 * What is counted by the round. `calm` is the attempt to stop a Rage, `struggle` the one to break a grapple, and
 * `rageEnded` marks a Rage that ended with the last enemy.
 */
export type RoundUse = "defend" | "calm" | "struggle" | "rageEnded" | ParryPool;

/** The running combat that the actor is in. */
export function combatOf(actor: Actor.Implementation): Combat.Implementation | undefined {
  return game.combats.find(
    (combat) => combat.started && combat.combatants.some((combatant) => combatant.actor?.uuid === actor.uuid),
  );
}

/** Names the actor's current round. Blank outside a combat, where nothing is counted. */
export function roundOf(actor: Actor.Implementation): string {
  const combat = combatOf(actor);
  return combat ? `${combat.id}.${combat.round}` : "";
}

function currentUses(actor: Creature): { id: string; kind: string }[] {
  const { round, uses } = actor.system.spent;
  return round && round === roundOf(actor) ? uses : [];
}

/** Leaves out the use with the id `except`, so that a job that runs again doesn't count its own. */
export function usesThisRound(actor: Creature, kind: RoundUse, except?: string): number {
  return currentUses(actor).filter((use) => use.kind === kind && use.id !== except).length;
}

/** Spending the same `id` twice spends it once. */
export async function spendUse(
  actor: Creature,
  kind: RoundUse,
  id: string = foundry.utils.randomID(),
): Promise<void> {
  const round = roundOf(actor);
  const uses = currentUses(actor);
  if (!round || uses.some((use) => use.id === id)) return;
  await actor.update({ system: { spent: { round, uses: [...uses, { id, kind }] } } });
}

export async function refundUse(actor: Creature, id: string): Promise<void> {
  const uses = currentUses(actor);
  if (!uses.some((use) => use.id === id)) return;
  await actor.update({ system: { spent: { uses: uses.filter((use) => use.id !== id) } } });
}
