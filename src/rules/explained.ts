import { sum } from "./dice.ts";

/** One part of a derived number. `reason` is a key under PENNETRA.Reason; `name` is the item behind it, if any. */
export interface Term {
  reason: string;
  name: string;
  amount: number;
}

/** A number that can say where it came from. For a die, the first term is its size and the rest are steps. */
export interface Explained {
  value: number;
  terms: Term[];
}

export function term(reason: string, amount: number, name = ""): Term {
  return { reason, name, amount };
}

export function withoutZeros(terms: readonly Term[]): Term[] {
  return terms.filter(({ amount }) => amount !== 0);
}

export function total(terms: readonly Term[], minimum = -Infinity): Explained {
  return { value: Math.max(minimum, sum(terms.map(({ amount }) => amount))), terms: withoutZeros(terms) };
}
