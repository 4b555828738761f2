import { BLANK_CAUSE, type Cause } from "../../rules/causes.ts";
import { changeTo } from "../../rules/change.ts";
import { ruleOf } from "../../rules/condition-table.ts";
import { UNTIL_CURED } from "../../rules/ends.ts";
import type { Entry } from "../../rules/ledger.ts";
import type { OldRecord } from "./format-1.ts";

/**
 * An old record didn't store the HP before it. Undo needs that only if the blow reached 0 or the maximum, so the others
 * get a number far from both.
 */
const FAR = 20_000;

/** A condition had one cause, so its key serves as that cause's id. One whose time isn't known lasts until a rest. */
export function causeOf(condition: string): Cause {
  const until = ruleOf(condition).until === "cured" ? "cured" : "rest";
  return { ...BLANK_CAUSE, id: condition, condition, end: { ...UNTIL_CURED, until } };
}

export function blankEntry(who: string, id: string, parts: Partial<Entry> = {}): Entry {
  return { ...changeTo(who, id), before: FAR, max: 2 * FAR, lost: 0, ended: [], undone: false, ...parts };
}

/** What a Defend cost, by the id of its request. */
export function defendEntry(who: string, request: string, round: string): Entry {
  const [fight = "", number = 0] = round.split(".");
  return blankEntry(who, `${request}.defend`, { spends: "defend", fight, round: Number(number) });
}

/** The ids that the same landing has today, so that one which was cut short doesn't land again. */
function idOf(old: string): string {
  const [card, line, request = "first"] = old.replace(/\.effect$/, "").split(".");
  return [card, line, request, Number(old.endsWith(".effect"))].join(".");
}

export function entryFrom(record: OldRecord, who: string): Entry {
  const { id, amount, lost, added, removed, check, undone } = record;
  // Being at 0 HP is no longer listed. A death by a failed roll is.
  const isFall = (condition: string): boolean =>
    condition === "down" || (condition === "dead" && check?.condition !== "dead");
  const fell = amount > 0 && (lost < amount || added.some(isFall));
  const before = fell ? lost : amount < 0 && removed.some(isFall) ? 0 : FAR;
  return blankEntry(who, idOf(id), {
    amount,
    lost,
    check,
    undone,
    before,
    max: lost > amount ? before - lost : 2 * FAR,
    sets: added.filter((condition) => !isFall(condition)).map(causeOf),
    ended: removed.filter((condition) => !isFall(condition)).map(causeOf),
  });
}
