import { conditionName } from "../../documents/statuses.ts";
import { signed, t } from "../../i18n.ts";
import type { Explained, Term } from "../../rules/explained.ts";

export function reasonOf({ reason, name }: Term): string {
  return reason === "condition" ? conditionName(name) : t(`Reason.${reason}`, { name });
}

/** "3 Chain Shirt, +1 Buckler = 4" */
export function explainSum({ value, terms }: Explained): string {
  const parts = terms.map((term, index) => `${index ? signed(term.amount) : term.amount} ${reasonOf(term)}`);
  return parts.length ? `${parts.join(", ")} = ${value}` : t("Reason.nothing");
}

/** "d6 Sword, +1 step magic = d8" */
export function explainDie({ value, terms }: Explained): string {
  const parts = terms.map((term, index) => {
    if (index === 0) return `${dieName(term.amount)} ${reasonOf(term)}`;
    const steps = signed(term.amount);
    return t(Math.abs(term.amount) === 1 ? "Reason.step" : "Reason.steps", { steps, reason: reasonOf(term) });
  });
  return parts.length > 1 ? `${parts.join(", ")} = ${dieName(value)}` : parts.join();
}

/** "d8", or "2d6" for several. */
export function dieName(size: number, count = 1): string {
  return t("Dice", { count: count > 1 ? count : "", size });
}
