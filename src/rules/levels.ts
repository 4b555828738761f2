import { sum } from "./dice.ts";

/** The game's own classes have nothing new after this. */
export const LAST_FEATURE_LEVEL = 4;

export interface GrantingClass {
  key: string;
  level: number;
  grants: readonly { level: number; uuid: string; leaves?: number | null }[];
}

/** The class that grants each item reached, by the item's UUID. What two classes grant arrives once. */
export function grantsReached<Class extends GrantingClass>(classes: readonly Class[]): Map<string, Class> {
  const reached = new Map<string, Class>();
  for (const granting of classes) {
    for (const { level, uuid, leaves } of granting.grants) {
      const isDue = level <= granting.level && granting.level < (leaves ?? Infinity);
      if (uuid && isDue && !reached.has(uuid)) reached.set(uuid, granting);
    }
  }
  return reached;
}

interface CastingClass {
  level: number;
  spells: { first: number; perLevel: number };
}

export function spellsKnown(classes: readonly CastingClass[]): number {
  return sum(classes.map(({ level, spells }) => spells.first + (level - 1) * spells.perLevel));
}

/** The levels in all classes that know spells. */
export function casterLevel(classes: readonly CastingClass[]): number {
  return sum(classes.map(({ level, spells }) => (spells.first + spells.perLevel > 0 ? level : 0)));
}

/** Wounds stay as deep as they were, but a change of level neither fells a character nor raises one. */
export function hpAfterLevelling(hp: number, oldMaximum: number, newMaximum: number): number {
  return hp === 0 ? 0 : Math.max(1, Math.min(hp, oldMaximum) + newMaximum - oldMaximum);
}
