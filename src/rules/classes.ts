import { sum } from "./dice.ts";
import { term, total, type Explained } from "./explained.ts";

export const MAX_LEVEL = 10;
/** The chance in 6 of ending a Rage while enemies remain. */
export const CALM_IN_SIX = 2;
const CLASSLESS_HP = 4;

/** What a feature does. Rules look for these keys and never for a name. */
export const FEATURE_KEYS = [
  "defend",
  "mightyManeuvers",
  "extraAttacks",
  "rage",
  "quaff",
  "mightyStrength",
  "mightyRage",
  "extraOpportunity",
  "parryMissiles",
  "parryWithRanged",
  "parryUnaware",
] as const;
export type FeatureKey = (typeof FEATURE_KEYS)[number];

/** `value` is a maneuver die's size, a count of Rage steps or a count of attacks of opportunity. */
export interface Feature {
  key: string;
  value: number;
}

export interface ClassLevels {
  name: string;
  level: number;
  hpBase: number;
  hpPerLevel: number;
  attackPerLevel: number;
}

export function characterHp(classes: readonly ClassLevels[]): Explained {
  const base = classes.length ? Math.max(...classes.map(({ hpBase }) => hpBase)) : CLASSLESS_HP;
  const levels = classes.map(({ name, level, hpPerLevel }) => term("classLevels", level * hpPerLevel, name));
  return total([term("base", base), ...levels], 1);
}

export function baseAttack(classes: readonly ClassLevels[]): number {
  return Math.floor(sum(classes.map(({ level, attackPerLevel }) => level * attackPerLevel)));
}

/** 0 without one. The best die counts; a table with no d5 rolls a d4 in its place. */
export function maneuverDie(features: readonly Feature[], allowD5: boolean): number {
  const dice = features
    .filter(({ key }) => key === "mightyManeuvers" || key === "extraAttacks")
    .map(({ value }) => (value === 5 && !allowD5 ? 4 : Math.max(4, value)));
  return Math.max(0, ...dice);
}

/** Mighty Rage replaces Rage's step; the two don't add. */
export function rageSteps(features: readonly Feature[]): number {
  const steps = features
    .filter(({ key }) => key === "rage" || key === "mightyRage")
    .map(({ value }) => value);
  return Math.max(1, ...steps);
}

export function extraOpportunities(features: readonly Feature[]): number {
  return sum(features.filter(({ key }) => key === "extraOpportunity").map(({ value }) => Math.max(1, value)));
}
