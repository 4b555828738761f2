import type { Cause } from "./causes.ts";
import { ruleOf } from "./condition-table.ts";
import { USUAL_DC } from "./fight/turn.ts";
import { RESIST_DICE, resistDie, type Resistances } from "./resisting.ts";

/** What it takes to break a hold: a roll of `die` that meets `dc` ends `condition`. */
export interface Struggle {
  condition: string;
  die: number;
  dc: number;
}

/**
 * Null when nothing holds it. With several holders, it must beat the strongest. One that is immune, and was held all
 * the same by the GM's hand, rolls the better die.
 */
export function struggleOf(causes: readonly Cause[], resistances: Resistances): Struggle | null {
  const condition = causes.find((cause) => ruleOf(cause.condition).held)?.condition;
  if (!condition) return null;
  const dcs = causes.filter((cause) => cause.condition === condition).map(({ dc }) => dc || USUAL_DC);
  const die = resistDie(resistances, ruleOf(condition).against) || RESIST_DICE.good;
  return { condition, die, dc: Math.max(...dcs) };
}
