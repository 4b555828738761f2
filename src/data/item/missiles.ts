import { isItemOfType, type ItemOf } from "../guards.ts";

type WeaponItem = ItemOf<"weapon">;

/** A flask or a net, which each attack uses one of. */
export function isSingleUse(item: unknown): boolean {
  return isItemOfType(item, "weapon") && item.system.properties.includes("singleUse");
}

/** Whether an attack with it leaves one fewer in hand. A quill or a boulder is never missed. */
export function leavesHand(weapon: WeaponItem, thrown: boolean): boolean {
  return (thrown || isSingleUse(weapon)) && !weapon.system.properties.includes("natural");
}

/** Its quantity, less any that lie where they were thrown. */
export function countAtHand({ system }: { system: { quantity: number; thrown?: number } }): number {
  return Math.max(0, system.quantity - (system.thrown ?? 0));
}

export function needsQuiver({ system }: WeaponItem): boolean {
  return system.properties.includes("ammunition");
}
