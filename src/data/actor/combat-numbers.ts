import { t } from "../../i18n.ts";
import { extraOpportunities, maneuverDie, rageSteps } from "../../rules/classes.ts";
import { is } from "../../rules/condition-table.ts";
import type { ArmorPiece } from "../../rules/coverage.ts";
import { abilityBonus } from "../../rules/creature.ts";
import { defaultMonsterArmor, type Protection } from "../../rules/defense.ts";
import { sum } from "../../rules/dice.ts";
import { parryPools, type Parrier, type Shield } from "../../rules/parry.ts";
import { UNARMED, type Weapon, type Wielder } from "../../rules/strike.ts";
import { isOn } from "../../settings.ts";
import { isActorOfType, isCreature, itemsOfType, type Creature, type ItemOf } from "../guards.ts";
import { abilityScore, featuresOf, hasFeature, heldShield, weaponsInHand, wornArmor } from "./loadout.ts";
import { weaknessesOf } from "./traits.ts";

// These turn documents into the plain data that the rules take.

/** No item means bare hands. */
export function weaponOf(item: ItemOf<"weapon"> | null): Weapon {
  if (!item) return { ...UNARMED, name: t("Unarmed") };
  const { penetration, damageDie, flatDamage, formula, damageType, tags, properties, magic } = item.system;
  const wielder: unknown = item.actor;
  const own = isCreature(wielder) && wielder.system.weaponBonuses[item.id ?? ""];
  return {
    name: item.name,
    penetration,
    damageDie,
    flatDamage,
    formula,
    damageType,
    tags,
    properties,
    magic,
    harmless: item.system.harmless,
    bonus: item.system.bonus,
    ...(own && { bonuses: own }),
  };
}

export function wielderOf(actor: Creature): Wielder {
  const { system } = actor;
  const features = featuresOf(actor);
  const { penetrationSteps, damageSteps, damage, attack } = system.bonuses;
  return {
    strength: abilityScore(actor, "str"),
    dexterity: abilityScore(actor, "dex"),
    baseAttack: system.baseAttack,
    martialClass: itemsOfType(actor, "class").find((item) => item.system.stepsPenetration)?.name ?? "",
    rageSteps: rageSteps(features),
    maneuverDie: maneuverDie(features, isOn("maneuverD5")),
    extraAttacks: hasFeature(actor, "extraAttacks"),
    guardAbove: actor.type === "character" && isOn("guardDie") ? system.explained.armorDefense.value : 0,
    conditions: new Set(actor.statuses),
    bonuses: { penetrationSteps, damageSteps, damage, attack },
  };
}

/** Worn armor takes the place of a monster's default, but adds to numbers that its author entered. */
function ownArmor(actor: Creature, wearsArmor: boolean): ArmorPiece[] {
  if (!isActorOfType(actor, "monster")) return [];
  const { armor, size, _source } = actor.system;
  if (wearsArmor && armor.coverage === null && armor.dr === null) return [];
  const usual = defaultMonsterArmor(_source.defense, size);
  const coverage = { front: [], rear: [], factor: armor.coverage ?? usual.coverage };
  return [{ name: t("OwnArmor"), dr: armor.dr ?? usual.dr, drVersus: [], coverage }];
}

export function protectionOf(actor: Creature): Protection {
  const { system } = actor;
  const worn = wornArmor(actor).map(({ name, system: { dr, drVersus, coverage } }) => ({
    name,
    dr,
    drVersus,
    coverage,
  }));
  return {
    defense: system.defense,
    dodge: system.dodge,
    armor: [...worn, ...ownArmor(actor, worn.length > 0)],
    size: system.size,
    naturalDr: system.naturalDr + system.bonuses.dr,
    drVersus: system.drVersus,
    weaknesses: weaknessesOf(actor),
    conditions: new Set(actor.statuses),
  };
}

function shieldOf(actor: Creature): Shield | null {
  const shield = heldShield(actor);
  if (!shield) return null;
  const { parryBonus, extraParries, tower } = shield.system;
  return { name: shield.name, parryBonus, extraParries, tower };
}

function bestToParryWith(weapons: readonly ItemOf<"weapon">[]): Parrier["holds"] {
  if (weapons.some(({ system }) => !system.properties.includes("ranged"))) return "melee";
  if (weapons.some(({ system }) => system.properties.includes("bow"))) return "bow";
  return weapons.length ? "ranged" : "nothing";
}

/** A character counts as having one. A monster has those of its busiest routine. */
function attacksPerRound(actor: Creature): number {
  const weapons = actor.type === "monster" ? weaponsInHand(actor).map(({ system }) => system) : [];
  const inRoutine = (routine: number): number =>
    sum(weapons.filter((w) => w.routine === routine).map((w) => w.count));
  return Math.max(1, ...weapons.map(({ routine }) => inRoutine(routine)));
}

export function parrierOf(actor: Creature): Parrier {
  const { bonuses, baseAttack } = actor.system;
  const features = featuresOf(actor);
  const shield = shieldOf(actor);
  const forgone = is(actor.statuses, "buysParries") ? attacksPerRound(actor) : 0;
  return {
    dexterityBonus: abilityBonus(abilityScore(actor, "dex")),
    baseAttack,
    bonus: bonuses.parry,
    shield,
    holds: bestToParryWith(weaponsInHand(actor)),
    pools: parryPools(shield, forgone, extraOpportunities(features) + bonuses.opportunities),
    features: new Set(features.map(({ key }) => key)),
    conditions: new Set(actor.statuses),
  };
}
