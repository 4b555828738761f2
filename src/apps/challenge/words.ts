import { decimal, t } from "../../i18n.ts";
import type { Cost } from "../../play/challenge/crafting.ts";
import type { Goal } from "../../rules/challenge.ts";

/** Goals borrow the colours of an attack's slots, and the fifth has one of its own. */
const ROLES = ["penetration", "maneuver", "guard", "damage", "fifth"];

export function roleOf(goal: number): string {
  return ROLES[goal] ?? "";
}

/** Each band with the results that it takes: "1–2", "3", "6+". */
export function rangesOf({ bands }: Goal): { range: string; label: string }[] {
  return bands
    .toSorted((a, b) => a.from - b.from)
    .map(({ from, label }, index, sorted) => {
      const next = sorted[index + 1]?.from;
      const closed = next === from + 1 ? `${from}` : `${from}–${(next ?? 0) - 1}`;
      return { label, range: next ? closed : t("Challenge.bandFrom", { from }) };
    });
}

/** "1 hour", "4.5 hours" */
export function hoursText(hours: number): string {
  return hours === 1 ? t("Challenge.oneHour") : t("Challenge.manyHours", { count: decimal(hours) });
}

export function amountsOf(costs: readonly Cost[]): string {
  return costs.map(({ name, used }) => t("Challenge.amount", { name, count: used })).join(", ");
}
