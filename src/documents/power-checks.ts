import { t } from "../i18n.ts";
import { warnOf } from "../notifications.ts";
import { problemWithPowers, type PowerProblem } from "../rules/powers/read-power.ts";

export function problemText({ cause, field, value, allowed }: PowerProblem): string {
  const [family, formulaCause] = cause.split(".");
  if (family === "formula") return t(`Formula.${formulaCause}`, { word: allowed });
  return t(`PowerProblem.${cause}`, { field, value, allowed });
}

function problemIn(system: object | undefined): PowerProblem | null {
  return system && "powers" in system ? problemWithPowers(system.powers) : null;
}

/**
 * Whether the powers in this `system` data, if it has any, can all be played. Warns when the answer is no.
 * A problem that was there `before`, such as the condition of a module that is off, stops no other change.
 */
export function allowsPowers(name: string, system: object | undefined, before?: object): boolean {
  const problem = problemIn(system);
  if (!problem || JSON.stringify(problem) === JSON.stringify(problemIn(before))) return true;
  warnOf(t("PowerProblem.refused", { name, field: problem.field, reason: problemText(problem) }));
  return false;
}
