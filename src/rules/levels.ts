export interface GrantingClass {
  key: string;
  level: number;
  grants: readonly { level: number; uuid: string }[];
}

/** The class that grants each item reached, by the item's UUID. What two classes grant arrives once. */
export function grantsReached<Class extends GrantingClass>(classes: readonly Class[]): Map<string, Class> {
  const reached = new Map<string, Class>();
  for (const granting of classes) {
    for (const { level, uuid } of granting.grants) {
      if (uuid && level <= granting.level && !reached.has(uuid)) reached.set(uuid, granting);
    }
  }
  return reached;
}

/** Wounds stay as deep as they were, but a change of level neither fells a character nor raises one. */
export function hpAfterLevelling(hp: number, oldMaximum: number, newMaximum: number): number {
  return hp === 0 ? 0 : Math.max(1, Math.min(hp, oldMaximum) + newMaximum - oldMaximum);
}
