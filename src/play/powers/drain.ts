import { causesOf } from "../../data/actor/causes.ts";
import { abilityScore } from "../../data/actor/loadout.ts";
import type { Creature } from "../../data/guards.ts";
import { causeByHand, editCauses, setCondition } from "../../documents/conditions.ts";
import { createQueue } from "../../queue.ts";
import { DRAINED } from "../../rules/causes.ts";
import type { Drainable } from "../../rules/powers/power.ts";
import { changeHp } from "../change-hp.ts";

// Each of several quick clicks takes a point from what the last one left.
const inOrder = createQueue();

async function drainOne(actor: Creature, what: Drainable): Promise<void> {
  const left = what === "maxHp" ? actor.system.hp.max : abilityScore(actor, what);
  if (left <= 0 || actor.statuses.has("dead")) return;
  // At full HP, take the point off current HP too. Otherwise restoring the maximum would heal it.
  if (what === "maxHp" && actor.system.hp.value === left) await changeHp(actor, 1);
  const earlier = causesOf(actor).find(
    (cause) => cause.condition === DRAINED && cause.what === what && !cause.name,
  );
  await editCauses(actor, (causes) =>
    earlier
      ? causes.map((cause) => (cause.id === earlier.id ? { ...cause, amount: cause.amount + 1 } : cause))
      : [...causes, { ...causeByHand(actor, DRAINED), what, amount: 1 }],
  );
  if (left === 1 && !actor.statuses.has("dead")) await setCondition(actor, "dead");
}

/** Takes one point by hand, which a night's rest gives back. */
export function drainByHand(actor: Creature, what: Drainable): Promise<void> {
  return inOrder(() => drainOne(actor, what));
}
