import { diceConfig } from "../config.ts";
import type { Roll, RollData } from "../roll.ts";

/** A roll inside a term arrives as a formula, as stored data, or ready made. */
export type InnerRoll = string | RollData | Roll;

export function defaultRollClass(): typeof Roll {
  const [RollClass] = diceConfig.rolls;
  if (!RollClass) throw new Error("CONFIG.Dice.rolls is empty.");
  return RollClass;
}

export function innerRoll(source: InnerRoll): Roll {
  if (typeof source === "string") return defaultRollClass().create(source);
  return "evaluate" in source ? source : defaultRollClass().fromData(source);
}
