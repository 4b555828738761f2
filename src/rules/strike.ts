import { is, modifiersOf, type Conditions } from "./condition-table.ts";
import { abilityBonus, isStrong } from "./creature.ts";
import { parseFormula, stepDie, sum, type Dice } from "./dice.ts";
import { term, total, withoutZeros, type Explained, type Term } from "./explained.ts";

export const WEAPON_PROPERTIES = [
  "ranged",
  "bow",
  "twoHanded",
  "throwable",
  "concealable",
  "grappling",
  "natural",
  "singleUse",
  "ammunition",
] as const;

/** Suggestions only: a damage type is free text. */
export const DAMAGE_TYPES = [
  "slashing",
  "piercing",
  "bludgeoning",
  "fire",
  "cold",
  "acid",
  "lightning",
  "poison",
];

const RAGE_CEILING = 12;

/** What effects can add to an attack. */
export const NO_STRIKE_BONUSES = { penetrationSteps: 0, damageSteps: 0, damage: 0, attack: 0 };
export type StrikeBonuses = typeof NO_STRIKE_BONUSES;

export interface Weapon {
  name: string;
  penetration: number;
  damageDie: number;
  flatDamage: number;
  /** Dodge & Parry damage in place of the Damage die; blank for none. */
  formula: string;
  damageType: string;
  tags: readonly string[];
  properties: readonly string[];
  magic: boolean;
  /** A touch, which deals no damage and only carries its powers. */
  harmless?: boolean;
  /** The 2 of a "+2 sword": to damage, and to attack rolls. */
  bonus?: number;
  /** From effects on the weapon itself. */
  bonuses?: StrikeBonuses;
}

export const UNARMED: Omit<Weapon, "name"> = {
  penetration: 4,
  damageDie: 4,
  flatDamage: 3,
  formula: "",
  damageType: "bludgeoning",
  tags: [],
  properties: ["grappling", "natural"],
  magic: false,
};

export interface Wielder {
  strength: number;
  dexterity: number;
  baseAttack: number;
  /** The class that steps Penetration up; blank without one. */
  martialClass: string;
  rageSteps: number;
  maneuverDie: number;
  extraAttacks: boolean;
  /** The Defense that a Guard die must beat; 0 without a Guard die. */
  guardAbove: number;
  conditions: Conditions;
  bonuses: StrikeBonuses;
}

/** One creature's final numbers with one weapon, for all three rulesets. */
export interface Strike {
  penetration: number;
  damageDie: number;
  flatDamage: number;
  damageBonus: number;
  maneuverDie: number;
  extraAttacks: boolean;
  guardAbove: number;
  attackBonus: number;
  woundDice: Dice;
  woundBonus: number;
  /** Its damage type and tags, which typed DR and weaknesses look for. */
  harms: string[];
  ranged: boolean;
  harmless: boolean;
  /** What its conditions take off its damage, which they never lower past 1. */
  damageCut: number;
  /** Its conditions give it the situational bonus, or the penalty. */
  favored: boolean;
  hindered: boolean;
  drunk: boolean;
}

export type StrikeReasons = Record<
  "penetration" | "damageDie" | "flatDamage" | "damageBonus" | "attackBonus" | "woundBonus",
  Explained
>;

function effectsOn(key: keyof StrikeBonuses, wielder: Wielder, weapon: Weapon): Term {
  return term("effects", wielder.bonuses[key] + (weapon.bonuses?.[key] ?? 0));
}

function penetrationOf(wielder: Wielder, weapon: Weapon): Explained {
  const steps = withoutZeros([
    term("class", wielder.martialClass ? 1 : 0, wielder.martialClass),
    term("magic", weapon.magic ? 1 : 0),
    effectsOn("penetrationSteps", wielder, weapon),
  ]);
  const value = stepDie(weapon.penetration, sum(steps.map(({ amount }) => amount)));
  return { value, terms: [term("item", weapon.penetration, weapon.name), ...steps] };
}

function rageOf({ conditions, rageSteps }: Wielder): number {
  return is(conditions, "frenzied") ? rageSteps : 0;
}

function steppedDamageDie(wielder: Wielder, weapon: Weapon, die: number): number {
  return stepDie(
    stepDie(die, effectsOn("damageSteps", wielder, weapon).amount),
    rageOf(wielder),
    RAGE_CEILING,
  );
}

export function explainStrike(wielder: Wielder, weapon: Weapon, thrown = false): StrikeReasons {
  const { baseAttack } = wielder;
  const plus = term("plus", weapon.bonus ?? 0);
  const damage = [plus, effectsOn("damage", wielder, weapon)];
  const ranged = thrown || weapon.properties.includes("ranged");
  const damageSteps: Term[] = withoutZeros([
    effectsOn("damageSteps", wielder, weapon),
    term("rage", rageOf(wielder)),
  ]);
  return {
    penetration: penetrationOf(wielder, weapon),
    damageDie: {
      value: steppedDamageDie(wielder, weapon, weapon.damageDie),
      terms: [term("item", weapon.damageDie, weapon.name), ...damageSteps],
    },
    flatDamage: total([term("item", weapon.flatDamage, weapon.name), ...damageSteps], 0),
    damageBonus: total([term("strong", isStrong(wielder.strength) ? 1 : 0), ...damage]),
    attackBonus: total([
      term("baseAttack", baseAttack),
      ranged ? term("dex", abilityBonus(wielder.dexterity)) : term("str", abilityBonus(wielder.strength)),
      term("magic", weapon.magic ? 1 : 0),
      ...modifiersOf(wielder.conditions, "d20"),
      plus,
      effectsOn("attack", wielder, weapon),
    ]),
    woundBonus: total([
      term("item", parseFormula(weapon.formula)?.bonus ?? 0, weapon.name),
      term("str", ranged ? 0 : abilityBonus(wielder.strength)),
      term("halfBaseAttack", Math.floor(baseAttack / 2)),
      ...damage,
    ]),
  };
}

export function strikeOf(wielder: Wielder, weapon: Weapon, thrown = false): Strike {
  const reasons = explainStrike(wielder, weapon, thrown);
  const { count, size } = parseFormula(weapon.formula) ?? { count: 1, size: weapon.damageDie };
  return {
    penetration: reasons.penetration.value,
    damageDie: reasons.damageDie.value,
    flatDamage: reasons.flatDamage.value,
    damageBonus: reasons.damageBonus.value,
    maneuverDie: wielder.maneuverDie,
    // One flask has one target.
    extraAttacks: wielder.extraAttacks && !weapon.properties.includes("singleUse"),
    guardAbove: wielder.guardAbove,
    attackBonus: reasons.attackBonus.value,
    woundDice: { count, size: steppedDamageDie(wielder, weapon, size) },
    woundBonus: reasons.woundBonus.value,
    harms: [weapon.damageType, ...weapon.tags, weapon.magic ? "magic" : ""].filter(Boolean),
    ranged: thrown || weapon.properties.includes("ranged"),
    harmless: weapon.harmless ?? false,
    damageCut: 0 - total(modifiersOf(wielder.conditions, "damage")).value,
    favored: is(wielder.conditions, "favored"),
    hindered: is(wielder.conditions, "hindered"),
    drunk: is(wielder.conditions, "fumbles"),
  };
}

/** A strike from bare numbers, with no creature behind it. */
export function plainStrike(numbers: Partial<Strike>): Strike {
  return {
    penetration: 6,
    damageDie: 6,
    flatDamage: 4,
    damageBonus: 0,
    maneuverDie: 0,
    extraAttacks: false,
    guardAbove: 0,
    attackBonus: 0,
    woundDice: { count: 1, size: 6 },
    woundBonus: 0,
    harms: [],
    ranged: false,
    harmless: false,
    damageCut: 0,
    favored: false,
    hindered: false,
    drunk: false,
    ...numbers,
  };
}
