import { icon } from "../constants.ts";
import { conditionEffect } from "../data/actor/loadout.ts";
import { createQueue } from "../queue.ts";
import { CONDITIONS, isCondition, type Condition, type ConditionChanges } from "../rules/conditions.ts";

const ICONS: Record<Condition, string> = {
  dead: icon("death-skull"),
  down: icon("knockout"),
  prone: icon("falling"),
  disarmed: icon("drop-weapon"),
  grappled: icon("grab"),
  dazed: icon("knocked-out-stars"),
  wounded: icon("bleeding-wound"),
  unconscious: icon("night-sleep"),
  unaware: icon("blindfold"),
  totalDefense: icon("shield-reflect"),
  guarding: icon("checked-shield"),
  raging: icon("enrage"),
  drunk: icon("beer-stein"),
};

export function conditionIcon(condition: Condition): string {
  return ICONS[condition];
}

/** A fixed id keeps a condition from stacking, whoever sets it. */
function effectId(condition: Condition): string {
  return `pen${condition}`.padEnd(16, "0");
}

/** Ours replace Foundry's list, but for the statuses that its vision and movement read, such as flying. */
export function registerConditions(): void {
  const special: unknown[] = Object.values(CONFIG.specialStatusEffects);
  const kept = CONFIG.statusEffects.filter(({ id }) => special.includes(id) && !isCondition(id));
  const ours = CONDITIONS.map((id) => ({
    id,
    name: `PENNETRA.Condition.${id}.name`,
    img: ICONS[id],
    _id: effectId(id),
  }));
  CONFIG.statusEffects = [...ours, ...kept];
}

// A status is looked for and then written, so two changes from this tab must not overlap.
const oneAtATime = createQueue();

/** Does nothing when the actor has it already. `details` are what it takes to break free, or the weapon dropped. */
export async function setCondition(
  actor: Actor.Implementation,
  condition: Condition,
  details?: { dc: number } | { weapon: string },
): Promise<void> {
  await oneAtATime(async () => {
    const overlay = condition === "dead" || condition === "down";
    // Foundry takes an effect that is there but switched off for the condition itself.
    const dormant = actor.effects.get(effectId(condition));
    if (dormant?.disabled) await dormant.delete();
    if (!actor.statuses.has(condition)) await actor.toggleStatusEffect(condition, { active: true, overlay });
    if (details) await conditionEffect(actor, condition)?.update({ flags: { pennetra: details } });
  });
}

export async function clearCondition(actor: Actor.Implementation, condition: Condition): Promise<void> {
  await oneAtATime(async () => {
    if (actor.statuses.has(condition)) await actor.toggleStatusEffect(condition, { active: false });
  });
}

export async function changeConditions(
  actor: Actor.Implementation,
  changes: ConditionChanges,
  dc?: number,
): Promise<void> {
  for (const condition of changes.removed) await clearCondition(actor, condition);
  for (const condition of changes.added)
    await setCondition(actor, condition, condition === "grappled" && dc ? { dc } : undefined);
}
