import { t } from "../i18n.ts";
import { warnOf } from "../notifications.ts";
import { problemWithPowers, type PowerProblem } from "../rules/powers/read-power.ts";

export function problemText({ cause, field, value, allowed }: PowerProblem): string {
  const [family, formulaCause] = cause.split(".");
  if (family === "formula") return t(`Formula.${formulaCause}`, { word: allowed });
  return t(`PowerProblem.${cause}`, { field, value, allowed });
}

function powersIn(system: object | undefined): unknown {
  return system && "powers" in system ? system.powers : [];
}

/**
 * The first problem among the powers that are new or edited. Unchanged ones are checked as `{}`, which always passes.
 */
function newProblem(powers: unknown, before: unknown): PowerProblem | null {
  if (!Array.isArray(powers) || !Array.isArray(before)) return problemWithPowers(powers);
  const kept = new Set(before.map((power) => JSON.stringify(power)));
  return problemWithPowers(powers.map((power: unknown) => (kept.has(JSON.stringify(power)) ? {} : power)));
}

/**
 * Whether the powers in this `system` data, if it has any, can all be played. Warns when the answer is no.
 * A power that was there `before`, such as one with the condition of a module that is off, stops no other change.
 */
export function allowsPowers(name: string, system: object | undefined, before?: object): boolean {
  const problem = newProblem(powersIn(system), powersIn(before));
  if (!problem) return true;
  warnOf(t("PowerProblem.refused", { name, field: problem.field, reason: problemText(problem) }));
  return false;
}
