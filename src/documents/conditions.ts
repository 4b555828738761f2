import { iconAlwaysShown } from "../compat.ts";
import { causesOf, causesOn, conditionOfEffect, effectIdOf, FOREIGN } from "../data/actor/causes.ts";
import { weaponsInHand } from "../data/actor/loadout.ts";
import { createQueue } from "../queue.ts";
import { BLANK_CAUSE, type Cause } from "../rules/causes.ts";
import { fallenCondition, ruleOf } from "../rules/condition-table.ts";
import { endOf } from "../rules/ends.ts";
import { momentOf } from "./moments.ts";
import { conditionIcon, conditionName } from "./statuses.ts";

const ADD_MODE = 2;

/** The cause of a condition that is set by hand just now, with its usual end. */
export function causeByHand(actor: Actor.Implementation, condition: string): Cause {
  const { until, count, dropsWeapon } = ruleOf(condition);
  const weapon =
    dropsWeapon &&
    weaponsInHand(actor).find(
      ({ system }) => !system.properties.some((key) => key === "natural" || key === "singleUse"),
    );
  const now = momentOf(actor);
  const end = endOf(until, count, now);
  return {
    ...BLANK_CAUSE,
    id: foundry.utils.randomID(),
    condition,
    since: now.round,
    end,
    what: (weapon && weapon.id) || "",
  };
}

/** Written in version 13's shape, which 14 migrates. */
function bonusData({ name, cover, what, amount, copyOf }: Cause): object {
  const original: unknown = copyOf && fromUuidSync(copyOf, { strict: false });
  if (!(original instanceof ActiveEffect))
    return {
      name: cover || name,
      img: conditionIcon(""),
      changes: what ? [{ key: what, mode: ADD_MODE, value: `${amount}` }] : [],
    };
  // Its end is the cause's, so Foundry mustn't count one of its own.
  const { _id, duration: _duration, ...copy } = original.toObject();
  return { ...copy, ...(cover && { name: cover, description: "" }), origin: copyOf };
}

function effectData([first = BLANK_CAUSE, ...others]: readonly Cause[]): ActiveEffect.CreateData {
  const { condition } = first;
  const overlay = condition === fallenCondition(true) || condition === fallenCondition(false);
  const look = condition
    ? {
        _id: effectIdOf(condition),
        name: conditionName(condition),
        img: conditionIcon(condition),
        statuses: [condition],
      }
    : { _id: foundry.utils.randomID(), name: first.name, ...bonusData(first) };
  const flags = { ...(overlay && { core: { overlay } }), pennetra: { causes: [first, ...others] } };
  return { ...look, ...iconAlwaysShown(), flags };
}

/** Which effect a cause belongs on: its condition's, or for a bonus one of its own. */
function homeOf({ id, condition }: Cause): string {
  return condition || id;
}

async function writeCauses(actor: Actor.Implementation, causes: readonly Cause[]): Promise<void> {
  const wanted = new Map<string, Cause[]>();
  for (const cause of causes.filter(({ id }) => !id.startsWith(FOREIGN)))
    wanted.set(homeOf(cause), [...(wanted.get(homeOf(cause)) ?? []), cause]);

  const gone: string[] = [];
  const changed: ActiveEffect.UpdateData[] = [];
  for (const effect of actor.effects) {
    const held = causesOn(effect);
    const home = conditionOfEffect(effect) ?? held[0]?.id;
    if (home === undefined) continue;
    const own = wanted.get(home);
    wanted.delete(home);
    // One that the GM has switched off stays so, until something causes it again.
    if (!own && !effect.disabled) gone.push(effect.id ?? "");
    else if (own && (effect.disabled || JSON.stringify(own) !== JSON.stringify(held)))
      changed.push({ _id: effect.id, disabled: false, flags: { pennetra: { causes: own } } });
  }
  if (wanted.size > 0)
    await actor.createEmbeddedDocuments("ActiveEffect", [...wanted.values()].map(effectData), {
      keepId: true,
    });
  if (changed.length > 0) await actor.updateEmbeddedDocuments("ActiveEffect", changed);
  if (gone.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", gone);
}

// Causes are read and then written, so two changes to one actor from this tab must not overlap.
const queues = new WeakMap<Actor.Implementation, ReturnType<typeof createQueue>>();

/** Brings the actor's effects into line with the causes that `edit` gives. It writes only what differs. */
export function editCauses(
  actor: Actor.Implementation,
  edit: (causes: Cause[]) => readonly Cause[],
): Promise<void> {
  const inOrder = queues.get(actor) ?? createQueue();
  queues.set(actor, inOrder);
  return inOrder(() => writeCauses(actor, edit(causesOf(actor))));
}

/** Adds a cause by hand, which lengthens a condition that the actor has already. */
export function setCondition(actor: Actor.Implementation, condition: string): Promise<void> {
  return editCauses(actor, (causes) => [...causes, causeByHand(actor, condition)]);
}

export function clearCondition(actor: Actor.Implementation, condition: string): Promise<void> {
  return editCauses(actor, (causes) => causes.filter((cause) => cause.condition !== condition));
}
