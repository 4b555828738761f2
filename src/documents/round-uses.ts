import type { Creature } from "../data/guards.ts";
import { createQueue } from "../queue.ts";
import type { ParryPool } from "../rules/parry.ts";

/**
 * What is counted by the round. `action` and `move` are what the creature has done with it, and `braced` is a
 * Total Defense that has met a blow. `calm` is the attempt to stop a Rage, `struggle` the one to break a grapple,
 * and `rageEnded` marks a Rage that ended with the last enemy.
 */
export type RoundUse =
  "action" | "move" | "braced" | "defend" | "calm" | "struggle" | "rageEnded" | ParryPool;

/** Those of earlier rounds are kept for a parry or a Defend that comes late. */
const USES_KEPT = 24;

/** When its latest round began. One that has yet to roll initiative has only just begun, so it counts as the newest. */
function lastPlayed({ flags }: Combat.Implementation): number {
  return flags.pennetra?.rolledFor ? (flags.pennetra.played?.at ?? 0) : Number.MAX_SAFE_INTEGER;
}

/** Whether a scene other than the combatant's has been activated since its combat's latest round began. */
function isLeftBehind({ sceneId }: Combatant.Implementation, { flags }: Combat.Implementation): boolean {
  const activeScene = game.scenes.active?.id;
  if (!activeScene || !sceneId || !flags.pennetra?.rolledFor) return false;
  return activeScene !== sceneId && activeScene !== flags.pennetra.played?.activeScene;
}

/**
 * The fight that the actor is in: of the running combats that the table hasn't left behind, the active one, or
 * else the one played last. Every client gets the same answer, whatever it is viewing.
 */
export function combatOf(actor: Actor.Implementation): Combat.Implementation | undefined {
  const fights = game.combats.filter(
    (combat) =>
      combat.started &&
      combat.combatants.some((one) => !isLeftBehind(one, combat) && one.actor?.uuid === actor.uuid),
  );
  return fights.sort((a, b) => Number(b.active) - Number(a.active) || lastPlayed(b) - lastPlayed(a))[0];
}

export function roundName({ id }: Combat.Implementation, round: number): string {
  return `${id}.${round}`;
}

/** Names the actor's current round. Blank outside a combat, where nothing is counted. */
export function roundOf(actor: Actor.Implementation): string {
  const combat = combatOf(actor);
  return combat ? roundName(combat, combat.round) : "";
}

/** The combat and round in a round's name, as a change stores them. */
export function partsOfRound(name: string): { fight: string; round: number } {
  const [fight = "", round = 0] = name.split(".");
  return { fight, round: Number(round) };
}

/** What its owner has spent is in `system.spent`. What a card has spent is in the ledger, so that Undo gives it back. */
export function usesIn(round: string, actor: Creature, kind: RoundUse): number {
  if (!round) return 0;
  const paid = actor.system.ledger.filter(({ spends }) => spends === kind);
  const byCards = paid.filter((entry) => !entry.undone && `${entry.fight}.${entry.round}` === round);
  // A use that was reserved under a card's id stops counting once that card is in the ledger.
  const byOwner = actor.system.spent.uses.filter(
    (use) => use.round === round && use.kind === kind && !paid.some(({ id }) => id.startsWith(`${use.id}.`)),
  );
  return byCards.length + byOwner.length;
}

export function usesThisRound(actor: Creature, kind: RoundUse): number {
  return usesIn(roundOf(actor), actor, kind);
}

// The list is read and then written whole, so two changes from this tab must not overlap.
const oneAtATime = createQueue();

/** Spending the same `id` twice in a round spends it once. */
export async function spendUse(
  actor: Creature,
  kind: RoundUse,
  id: string = foundry.utils.randomID(),
  round = roundOf(actor),
): Promise<void> {
  if (!round) return;
  await oneAtATime(async () => {
    const { uses } = actor.system.spent;
    if (uses.some((use) => use.id === id && use.round === round)) return;
    await actor.update({ system: { spent: { uses: [...uses, { id, kind, round }].slice(-USES_KEPT) } } });
  });
}

export async function refundUse(actor: Creature, id: string): Promise<void> {
  await oneAtATime(async () => {
    const { uses } = actor.system.spent;
    if (uses.some((use) => use.id === id))
      await actor.update({ system: { spent: { uses: uses.filter((use) => use.id !== id) } } });
  });
}
