import { problemWithPowers } from "../../src/rules/powers/read-power.ts";
import type { Data } from "../data.ts";
import { readJson } from "../files.ts";

type Messages = Record<string, string>;

/** The data model stores any list of objects, and play leaves out a power that it can't read. */
export function checkPowers({ powers = [] }: Data): void {
  const problem = problemWithPowers(powers);
  if (!problem) return;
  const { cause, field, value, allowed } = problem;
  const messages = readJson<{ PENNETRA: { PowerProblem: Messages } }>("lang/en/powers.json").PENNETRA;
  const reason = (messages.PowerProblem[cause] ?? `"{value}" is not a formula that can be rolled.`)
    .replace("{value}", () => value)
    .replace("{allowed}", () => allowed);
  throw new Error(`system.${field}: ${reason}`);
}
