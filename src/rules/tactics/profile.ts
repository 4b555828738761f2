import { DRAINED, type Cause } from "../causes.ts";
import { abilityBonus } from "../creature.ts";
import type { Protection } from "../defense.ts";
import type { Traits } from "../fight/participant.ts";
import type { Parrier, Stance } from "../parry.ts";
import type { Weapon, Wielder } from "../strike.ts";

/** All the attacks of one round. `item` is the weapon's id, and blank for bare hands. */
export type Routine = readonly { item: string; weapon: Weapon; count: number }[];

/** A creature's numbers with no condition, drain or passing bonus. Plain data, so that it can be posted to a worker. */
export interface Profile {
  traits: Traits;
  /** Null for one who never checks. */
  morale: number | null;
  stance: Stance;
  features: readonly string[];
  /** Its Defense without gear, from each piece that it wears, and the id of a shield that adds to it. */
  armor: { own: number; worn: readonly { id: string; defense: number }[]; shield: string };
  defenseBonus: number;
  /** Alternatives. */
  routines: readonly Routine[];
  wielder: Omit<Wielder, "conditions">;
  protection: Omit<Protection, "conditions" | "defense" | "weaknesses">;
  parrier: Omit<Parrier, "conditions" | "features">;
}

/** What is added to each Active Effect key. */
export type Bonuses = Readonly<Record<string, number>>;

/** The numbers of a profile that a bonus can change, by the Active Effect keys that add to each. */
const KEYS = {
  hp: ["bonuses.hp", "hp.max"],
  defense: ["bonuses.defense", "defense"],
  dodge: ["bonuses.dodge", "dodge"],
  dr: ["bonuses.dr", "naturalDr"],
  penetrationSteps: ["bonuses.penetrationSteps"],
  damageSteps: ["bonuses.damageSteps"],
  damage: ["bonuses.damage"],
  attack: ["bonuses.attack"],
  parry: ["bonuses.parry"],
  opportunities: ["bonuses.opportunities"],
  baseAttack: ["baseAttack", "overrides.baseAttack"],
  morale: ["morale"],
  str: ["abilities.str"],
  dex: ["abilities.dex"],
  con: ["abilities.con"],
};
export type Boosted = keyof typeof KEYS;

const BOOSTED_BY_KEY = new Map(
  Object.entries(KEYS).flatMap(([number, keys]) => keys.map((key) => [`system.${key}`, number])),
);

export function isPlayedKey(key: string): boolean {
  return BOOSTED_BY_KEY.has(key);
}

/** The number that a cause changes, if it changes one. Participants count drained HP and Constitution themselves. */
export function boostedBy({ condition, what }: Pick<Cause, "condition" | "what">): string | undefined {
  if (condition === DRAINED) return what === "str" || what === "dex" ? what : undefined;
  return condition ? undefined : BOOSTED_BY_KEY.get(what);
}

export function withCause(bonuses: Bonuses, cause: Cause, sign = 1): Bonuses {
  const number = boostedBy(cause);
  const amount = sign * (cause.condition === DRAINED ? -cause.amount : cause.amount);
  return number ? { ...bonuses, [number]: (bonuses[number] ?? 0) + amount } : bonuses;
}

export function withBonuses(profile: Profile, bonuses: Bonuses): Profile {
  if (Object.keys(bonuses).length === 0) return profile;
  const { traits, morale, wielder, protection, parrier } = profile;
  const plus = (number: Boosted): number => bonuses[number] ?? 0;
  const score = (key: Boosted, before: number): number =>
    traits.isMonster ? before : Math.max(0, before + plus(key));
  const dexterity = score("dex", wielder.dexterity);
  const nimbler = abilityBonus(dexterity) - abilityBonus(wielder.dexterity);
  const baseAttack = wielder.baseAttack + plus("baseAttack");
  return {
    ...profile,
    traits: {
      ...traits,
      fullHp: traits.fullHp + plus("hp"),
      values: { ...traits.values, con: score("con", traits.values["con"] ?? 0) },
    },
    morale: morale === null ? null : morale + plus("morale"),
    defenseBonus: profile.defenseBonus + plus("defense"),
    wielder: {
      ...wielder,
      strength: score("str", wielder.strength),
      dexterity,
      baseAttack,
      bonuses: {
        penetrationSteps: wielder.bonuses.penetrationSteps + plus("penetrationSteps"),
        damageSteps: wielder.bonuses.damageSteps + plus("damageSteps"),
        damage: wielder.bonuses.damage + plus("damage"),
        attack: wielder.bonuses.attack + plus("attack"),
      },
    },
    protection: {
      ...protection,
      dodge: protection.dodge + plus("dodge") + nimbler,
      naturalDr: protection.naturalDr + plus("dr"),
    },
    parrier: {
      ...parrier,
      dexterityBonus: parrier.dexterityBonus + nimbler,
      baseAttack,
      bonus: parrier.bonus + plus("parry"),
      pools: {
        ...parrier.pools,
        opportunity: Math.max(0, parrier.pools.opportunity + plus("opportunities")),
      },
    },
  };
}
