import type { Feature, FeatureKey } from "../../rules/classes.ts";
import { ruleOf } from "../../rules/condition-table.ts";
import type { AbilityKey } from "../../rules/creature.ts";
import { casterLevel } from "../../rules/levels.ts";
import { isActorOfType, isItemOfType, itemsOfType, type Creature, type ItemOf } from "../guards.ts";
import { countAtHand } from "../item/missiles.ts";
import { causesOf } from "./causes.ts";

const AVERAGE_SCORE = 10;

/** A monster's bonuses are all 0. */
export function abilityScore(actor: Creature, ability: AbilityKey): number {
  return isActorOfType(actor, "character") ? actor.system.abilities[ability] : AVERAGE_SCORE;
}

export function isOverArmored(
  actor: Actor.Implementation,
  { system: { armorLimit } }: ItemOf<"class">,
): boolean {
  return armorLimit !== null && wornArmor(actor).some(({ system }) => system.defense > armorLimit);
}

/** The class that granted the item, if the actor's armor is too heavy for that class. */
export function classTurningOff(actor: Actor.Implementation, item: unknown): ItemOf<"class"> | undefined {
  const key = item instanceof Item && item.flags.pennetra?.grantedBy;
  if (!key) return undefined;
  return itemsOfType(actor, "class").find((held) => held.system.key === key && isOverArmored(actor, held));
}

export function featuresInUse(actor: Actor.Implementation): ItemOf<"feature">[] {
  return itemsOfType(actor, "feature").filter((feature) => !classTurningOff(actor, feature));
}

export function featuresOf(actor: Actor.Implementation): Feature[] {
  return featuresInUse(actor).map(({ system }) => ({ key: system.key, value: system.value }));
}

/** A feature's bonus to some kind of check. */
export interface CheckBonus {
  name: string;
  bonus: number;
  to: string;
}

export function checkBonusesOf(actor: Actor.Implementation): CheckBonus[] {
  return featuresInUse(actor).flatMap(({ name, system }) =>
    system.checks.filter(({ bonus }) => bonus !== 0).map((check) => ({ ...check, name })),
  );
}

/** What decides its casting dice. A monster casts by its own level. */
export function casterLevelOf(actor: Creature): number {
  if (actor.type === "monster") return actor.system.level;
  return casterLevel(itemsOfType(actor, "class").map(({ system }) => system));
}

export function hasFeature(actor: Actor.Implementation, key: FeatureKey): boolean {
  return featuresOf(actor).some((feature) => feature.key === key);
}

export function canRage(actor: Actor.Implementation): boolean {
  return hasFeature(actor, "rage") || hasFeature(actor, "mightyRage");
}

export function classForbidding(actor: Actor.Implementation, type: string): ItemOf<"class"> | undefined {
  return itemsOfType(actor, "class").find(({ system }) =>
    type === "armor" ? system.forbidsArmor : type === "shield" && system.forbidsShield,
  );
}

function isThereToUse({ system, actor }: ItemOf<"weapon" | "armor" | "shield" | "gear">): boolean {
  return countAtHand({ system }) > 0 && !(system.reward && actor?.type === "monster");
}

function isEquipped(item: ItemOf<"weapon" | "armor" | "shield">): boolean {
  return item.system.equipped && !item.system.broken && isThereToUse(item);
}

/** The armor that counts. */
export function wornArmor(actor: Actor.Implementation): ItemOf<"armor">[] {
  return classForbidding(actor, "armor") ? [] : itemsOfType(actor, "armor").filter(isEquipped);
}

/** Only one shield counts: the one that parries best. */
export function heldShield(actor: Actor.Implementation): ItemOf<"shield"> | undefined {
  const held = classForbidding(actor, "shield") ? [] : itemsOfType(actor, "shield").filter(isEquipped);
  return held.sort((a, b) => b.system.parryBonus - a.system.parryBonus)[0];
}

/** The weapon that being disarmed has put on the floor. */
export function droppedWeaponId(actor: Actor.Implementation): string | undefined {
  return causesOf(actor).find(({ condition }) => ruleOf(condition).dropsWeapon)?.what;
}

/** Equipped, whole and not on the floor, in the order of the sheet. */
export function weaponsInHand(actor: Actor.Implementation): ItemOf<"weapon">[] {
  const dropped = droppedWeaponId(actor);
  return itemsOfType(actor, "weapon").filter((weapon) => isEquipped(weapon) && weapon.id !== dropped);
}

/** Whether an item does anything for the actor that has it. */
export function isInUse(actor: Actor.Implementation, item: unknown): boolean {
  if (isItemOfType(item, "weapon")) return weaponsInHand(actor).includes(item);
  if (isItemOfType(item, "armor")) return wornArmor(actor).includes(item);
  if (isItemOfType(item, "shield")) return isEquipped(item) && !classForbidding(actor, "shield");
  return isItemOfType(item, "gear") ? isThereToUse(item) : !classTurningOff(actor, item);
}
