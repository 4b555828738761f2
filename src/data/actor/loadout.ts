import type { Feature, FeatureKey } from "../../rules/classes.ts";
import type { Condition } from "../../rules/conditions.ts";
import type { AbilityKey } from "../../rules/creature.ts";
import { isActorOfType, isItemOfType, itemsOfType, type Creature, type ItemOf } from "../guards.ts";

const AVERAGE_SCORE = 10;

/** A monster's bonuses are all 0. */
export function abilityScore(actor: Creature, ability: AbilityKey): number {
  return isActorOfType(actor, "character") ? actor.system.abilities[ability] : AVERAGE_SCORE;
}

export function featuresOf(actor: Actor.Implementation): Feature[] {
  return itemsOfType(actor, "feature").map(({ system }) => ({ key: system.key, value: system.value }));
}

export function hasFeature(actor: Actor.Implementation, key: FeatureKey): boolean {
  return featuresOf(actor).some((feature) => feature.key === key);
}

export function canRage(actor: Actor.Implementation): boolean {
  return hasFeature(actor, "rage") || hasFeature(actor, "mightyRage");
}

export function classForbiddingArmor(actor: Actor.Implementation): ItemOf<"class"> | undefined {
  return itemsOfType(actor, "class").find(({ system }) => system.forbidsArmor);
}

function isEquipped({ system }: ItemOf<"weapon" | "armor" | "shield">): boolean {
  return system.equipped && system.quantity > 0;
}

/** The armor that counts. */
export function wornArmor(actor: Actor.Implementation): ItemOf<"armor">[] {
  return classForbiddingArmor(actor) ? [] : itemsOfType(actor, "armor").filter(isEquipped);
}

/** Only one shield counts: the one that parries best. */
export function heldShield(actor: Actor.Implementation): ItemOf<"shield"> | undefined {
  const held = itemsOfType(actor, "shield").filter(isEquipped);
  return held.sort((a, b) => b.system.parryBonus - a.system.parryBonus)[0];
}

export function conditionEffect(
  actor: Actor.Implementation,
  condition: Condition,
): ActiveEffect.Implementation | undefined {
  return actor.effects.find((effect) => effect.active && effect.statuses.has(condition));
}

/** The weapon that the Disarmed condition has put on the floor. */
export function droppedWeaponId(actor: Actor.Implementation): string | undefined {
  return conditionEffect(actor, "disarmed")?.flags.pennetra?.weapon;
}

/** Equipped, whole and not on the floor, in the order of the sheet. */
export function weaponsInHand(actor: Actor.Implementation): ItemOf<"weapon">[] {
  const dropped = droppedWeaponId(actor);
  return itemsOfType(actor, "weapon").filter(
    (weapon) => isEquipped(weapon) && !weapon.system.broken && weapon.id !== dropped,
  );
}

/** Whether an item does anything for the actor that has it. */
export function isInUse(actor: Actor.Implementation, item: unknown): boolean {
  if (isItemOfType(item, "weapon")) return weaponsInHand(actor).includes(item);
  if (isItemOfType(item, "armor")) return wornArmor(actor).includes(item);
  if (isItemOfType(item, "shield")) return isEquipped(item);
  return !isItemOfType(item, "gear") || item.system.quantity > 0;
}
