import { abilityBonus } from "./creature.ts";

export const WOUND_CHECK_DIE = 20;

/** A d20 roll that a wound calls for, and what came of it. */
export interface WoundCheck {
  kind: "consequence" | "survival";
  result: number;
  /** The total to reach, or for survival the score to stay at or under. */
  against: number;
  /** Blank when nothing came of it. */
  condition: string;
}

export function passesAbilityCheck(d20: number, score: number): boolean {
  return d20 <= score;
}

/** Dodge & Parry's roll against a lasting effect. */
export function consequence(d20: number, constitution: number, level: number, damage: number): WoundCheck {
  const result = d20 + abilityBonus(constitution) + Math.floor(level / 2);
  const against = 5 + damage;
  const short = against - result;
  const condition = short >= 10 ? "unconscious" : short >= 5 ? "wounded" : short >= 1 ? "dazed" : "";
  return { kind: "consequence", result, against, condition };
}

/** A character who is already down makes a Constitution check for each further wound. */
export function survival(d20: number, constitution: number): WoundCheck {
  const condition = passesAbilityCheck(d20, constitution) ? "" : "dead";
  return { kind: "survival", result: d20, against: constitution, condition };
}
