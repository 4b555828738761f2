// An evaluation yields each die that it needs and is handed the result,
// so the same steps serve Roll#evaluate and Roll#evaluateSync.
import type { DiceTerm } from "./terms/die.ts";

export interface EvaluationOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowStrings?: boolean;
  allowInteractive?: boolean;
  strict?: boolean;
}

export type Evaluation = Generator<DiceTerm, void, number>;

export type EnteredResults = Map<DiceTerm, (number | undefined)[]>;

function extreme(die: DiceTerm, { minimize, maximize }: EvaluationOptions): number | undefined {
  if (minimize) return 1;
  return maximize ? die.faces : undefined;
}

export function runSync(steps: Evaluation, options: EvaluationOptions): void {
  for (let step = steps.next(); !step.done;) {
    const result = extreme(step.value, options);
    if (result === undefined) throw new Error(`${step.value.expression} can't be evaluated synchronously.`);
    step = steps.next(result);
  }
}

export async function runAsync(
  steps: Evaluation,
  options: EvaluationOptions,
  entered?: EnteredResults,
): Promise<void> {
  // Nothing is rolled until the caller yields, so a missing await shows.
  await Promise.resolve();
  for (let step = steps.next(); !step.done;) {
    const die = step.value;
    step = steps.next(extreme(die, options) ?? entered?.get(die)?.shift() ?? die.randomFace());
  }
}
