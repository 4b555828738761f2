import { BLANK_CAUSE, FALLEN, isDefeat, type Cause } from "../../rules/causes.ts";
import { fallenCondition, isCondition } from "../../rules/condition-table.ts";
import { isCreature } from "../guards.ts";

// Each condition is one Active Effect with a fixed id, and each bonus is one of its own. The causes are in its flags.

/** Starts the id of a cause that is a status on someone else's effect. It lasts as long as they say. */
export const FOREIGN = "foreign.";

/** A fixed id keeps a condition from stacking, whoever sets it. */
export function effectIdOf(condition: string): string {
  return `pen${condition.replaceAll(/[^a-z\d]/gi, "").slice(-13)}`.padEnd(16, "0");
}

/** The condition that this is our own effect for. */
export function conditionOfEffect({ id, statuses }: ActiveEffect.Implementation): string | undefined {
  return [...statuses].find((status) => isCondition(status) && effectIdOf(status) === id);
}

export function causesOn(effect: ActiveEffect.Implementation): Cause[] {
  const stored = effect.flags.pennetra?.causes;
  if (Array.isArray(stored) && stored.length > 0)
    return stored.map((cause) => ({ ...BLANK_CAUSE, ...cause }));
  const condition = conditionOfEffect(effect);
  const { parent }: { parent: unknown } = effect;
  if (!condition || !isCreature(parent)) return [];
  // It came with its actor, as in an import.
  const isFall =
    parent.system._source.hp.value === 0 && condition === fallenCondition(parent.type === "monster");
  return [{ ...BLANK_CAUSE, id: isFall ? FALLEN : condition, condition }];
}

/** Every cause of every condition, bonus and drain that the actor has. */
export function causesOf(actor: Actor.Implementation): Cause[] {
  const own = actor.effects.filter(({ disabled }) => !disabled).flatMap(causesOn);
  const foreign = [...actor.statuses]
    .filter((status) => isCondition(status) && !own.some(({ condition }) => condition === status))
    .map((condition) => ({ ...BLANK_CAUSE, id: FOREIGN + condition, condition }));
  return [...own, ...foreign];
}

/** It is still in the fight, though it may be helpless for a while. */
export function stands(actor: Actor.Implementation): boolean {
  return actor.statuses.size === 0 || !causesOf(actor).some(isDefeat);
}
