import { endsOn, type Cause } from "../causes.ts";
import { ruleOf, type Ending } from "../condition-table.ts";
import { endOf } from "../ends.ts";
import type { Arena } from "./arena.ts";
import { inUse } from "./belongings.ts";
import type { Participant } from "./participant.ts";

/** A cause of this condition that starts now, and has the condition's usual end unless `parts` gives one. */
export function causeOf(
  arena: Arena,
  who: Participant,
  condition: string,
  parts: Partial<Cause> = {},
): Cause {
  const rule = ruleOf(condition);
  const now = arena.momentOf(who);
  const end = parts.end ?? endOf(rule.until, rule.count, now);
  const { name = "", by = "", dc = 0, against = "", what = "", amount = 0, copyOf = "", stage = 0 } = parts;
  const { cover = "" } = parts;
  const id = arena.log?.nextId() ?? "";
  return { id, condition, name, cover, by, since: now.round, end, dc, against, what, amount, copyOf, stage };
}

function followCauses(arena: Arena, who: Participant): void {
  if (who.hp > who.maxHp) who.hp = who.maxHp;
  arena.changed(who);
}

/** Alters the participant without a word to the log, for a caller that logs a larger change. */
export function setCauses(arena: Arena, who: Participant, causes: readonly Cause[]): void {
  who.setCauses(causes);
  followCauses(arena, who);
}

export function addCause(arena: Arena, who: Participant, cause: Cause): void {
  arena.log?.add(who, { by: cause.by, sets: [cause] });
  who.addCause(cause);
  followCauses(arena, who);
}

/** Sets a condition. Being disarmed takes a weapon to drop, and no second one while the first is down. */
export function afflict(arena: Arena, who: Participant, condition: string, parts: Partial<Cause> = {}): void {
  if (!ruleOf(condition).dropsWeapon) return addCause(arena, who, causeOf(arena, who, condition, parts));
  const weapon = inUse(who, "weapon", parts.what);
  if (!weapon || who.has(condition)) return;
  const cause = causeOf(arena, who, condition, parts);
  cause.what = weapon.id;
  addCause(arena, who, cause);
}

export function endCauses(arena: Arena, who: Participant, isOver: (cause: Cause) => boolean): void {
  if (!who.causes.some(isOver)) return;
  arena.log?.add(who, { ends: who.causes.filter(isOver).map(({ id }) => id) });
  setCauses(
    arena,
    who,
    who.causes.filter((cause) => !isOver(cause)),
  );
}

function endedBy(ending: Ending): (cause: Cause) => boolean {
  return (cause) => endsOn(cause, ending);
}

export function endOn(arena: Arena, who: Participant, ending: Ending): void {
  if (who.endings.length > 0 && who.endings.includes(ending)) endCauses(arena, who, endedBy(ending));
}

/** Ends every cause of a condition. */
export function cure(arena: Arena, who: Participant, condition: string): void {
  if (!who.has(condition)) return;
  arena.log?.add(who, { ends: [condition] });
  setCauses(
    arena,
    who,
    who.causes.filter((cause) => cause.condition !== condition),
  );
}
