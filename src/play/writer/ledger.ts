import { abilityScore } from "../../data/actor/loadout.ts";
import type { BlowRecord } from "../../data/fragments.ts";
import type { Card, Creature } from "../../data/guards.ts";
import { rollDie } from "../../dice/rolling.ts";
import { changeConditions } from "../../documents/conditions.ts";
import { RULESETS } from "../../rules/attack.ts";
import {
  conditionsForHp,
  fallenCondition,
  type Condition,
  type ConditionChanges,
} from "../../rules/conditions.ts";
import { clampHp } from "../../rules/creature.ts";
import { consequence, survival, WOUND_CHECK_DIE, type WoundCheck } from "../../rules/wounds.ts";
import { isOn } from "../../settings.ts";
import { stopIfSuperseded } from "./leader.ts";
import { takeBack } from "./take-back.ts";

// Each function here writes the HP and its record in one update, and looks for the record first.
// So a repeat, a retry or a crash halfway changes nothing.

/** Older blows are undone from the copy of their record on the card. */
const LEDGER_LENGTH = 40;

export function recordOn(actor: Creature, id: string): BlowRecord | undefined {
  return actor.system.ledger.find((record) => record.id === id);
}

async function write(
  actor: Creature,
  record: BlowRecord,
  hp: number,
  others: readonly BlowRecord[] = actor.system.ledger,
): Promise<void> {
  const ledger = [...others.filter(({ id }) => id !== record.id), record].slice(-LEDGER_LENGTH);
  stopIfSuperseded();
  await actor.update({ system: { hp: { value: hp }, ledger } });
}

/** Leaves out what is so already, which Undo must leave alone too. */
function realChanges(actor: Creature, { added, removed }: ConditionChanges): ConditionChanges {
  return {
    added: added.filter((condition) => !actor.statuses.has(condition)),
    removed: removed.filter((condition) => actor.statuses.has(condition)),
  };
}

/** A blow as it is to land. One that the GM has only rescaled has its `earlier` record on this actor. */
export interface Landing {
  id: string;
  amount: number;
  earlier: BlowRecord | null;
}

/** A rescaled blow keeps its d20, and calls for no roll to stay alive that it didn't call for before. */
async function checkWound(
  actor: Creature,
  card: Card,
  { amount, earlier }: Landing,
): Promise<WoundCheck | null> {
  const { hp, level } = actor.system;
  if (amount <= 0 || actor.statuses.has("dead")) return null;
  const isDown =
    hp.value === 0 && actor.type === "character" && (!earlier || earlier.check?.kind === "survival");
  const lingers = hp.value > amount && RULESETS[card.system.ruleset].activeDefense && isOn("consequences");
  if (!isDown && !lingers) return null;
  const constitution = abilityScore(actor, "con");
  const checkWith = (d20: number): WoundCheck =>
    isDown ? survival(d20, constitution) : consequence(d20, constitution, level, amount);
  const { kind, result: bonus } = checkWith(0);
  if (earlier?.check?.kind === kind) return checkWith(earlier.check.result - bonus);
  return checkWith((await rollDie(WOUND_CHECK_DIE, true)).total ?? 0);
}

async function recordDamage(actor: Creature, card: Card, landing: Landing): Promise<BlowRecord> {
  const { id, amount: offered } = landing;
  const blow = { actor, card, amount: offered };
  const allowed = Hooks.call("pennetra.preDamage", blow);
  const amount = !allowed ? 0 : Number.isFinite(blow.amount) ? Math.trunc(blow.amount) : offered;
  const check = await checkWound(actor, card, { ...landing, amount });

  const { value: before, max } = actor.system.hp;
  const after = clampHp(before - amount, max);
  const changes = conditionsForHp(actor.type === "monster", before, after, amount < 0);
  if (check?.condition) changes.added.push(check.condition);
  const record: BlowRecord = {
    id,
    amount,
    lost: before - after,
    ...realChanges(actor, changes),
    check: check && { ...check, condition: check.condition ?? "" },
    undone: false,
  };
  await write(actor, record, after);
  Hooks.callAll("pennetra.damage", { actor, card, amount, lost: record.lost });
  return record;
}

/** A negative amount heals. */
export async function landDamage(actor: Creature, card: Card, landing: Landing): Promise<BlowRecord> {
  const record = recordOn(actor, landing.id) ?? (await recordDamage(actor, card, landing));
  stopIfSuperseded();
  if (!record.undone) await changeConditions(actor, record);
  return record;
}

export async function landCondition(
  actor: Creature,
  id: string,
  condition: Condition,
  dc: number,
): Promise<BlowRecord> {
  const known = recordOn(actor, id);
  const changes = realChanges(actor, { added: [condition], removed: [] });
  const record = known ?? { id, amount: 0, lost: 0, ...changes, check: null, undone: false };
  if (!known) await write(actor, record, actor.system.hp.value);
  if (!record.undone) await changeConditions(actor, record, dc);
  return record;
}

/** Gives back the HP really lost, and the conditions as they were. */
export async function reverse(actor: Creature, copyOnCard: BlowRecord): Promise<void> {
  const fallen = fallenCondition(actor.type === "monster");
  let record = recordOn(actor, copyOnCard.id) ?? copyOnCard;
  if (!record.undone) {
    const { ledger, undone, regained } = takeBack(actor.system.ledger, record, fallen);
    const { value, max } = actor.system.hp;
    await write(actor, undone, clampHp(value + regained, max), ledger);
    record = undone;
  }

  stopIfSuperseded();
  // Other blows may have landed since, so whether it stands follows from the HP that it has now.
  const stands = actor.system.hp.value > 0;
  const taken = record.added.filter((condition) => condition !== fallen);
  const given = record.removed.filter(
    (condition) => condition !== fallen && (stands || condition !== "raging"),
  );
  await changeConditions(actor, {
    added: stands ? given : [...given, fallen],
    removed: stands && record.lost > 0 ? [...taken, fallen] : taken,
  });
}
