import { OperatorTerm } from "./terms/plain.ts";
import type { RollTerm } from "./terms/term.ts";

/** Adds up a flat list of terms, products first. A term that was left unevaluated counts as 0. */
export function totalOf(terms: RollTerm[]): number {
  let [sum, product, operator] = [0, 0, "+"];
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      operator = term.operator;
      continue;
    }
    const value = Number(term.total ?? 0);
    if (operator === "*") product *= value;
    else if (operator === "/") product /= value;
    else if (operator === "%") product %= value;
    else [sum, product] = [sum + product, operator === "-" ? -value : value];
  }
  return sum + product;
}
