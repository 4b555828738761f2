import { armorDefense } from "../../../src/rules/defense.ts";
import { term } from "../../../src/rules/explained.ts";
import { parryPools } from "../../../src/rules/parry.ts";
import { UNARMED } from "../../../src/rules/strike.ts";

export const SHIELD = { name: "Shield", parryBonus: 7, extraParries: 3, tower: false };

export const weapon = (changes) => ({
  ...UNARMED,
  name: "Sword",
  penetration: 6,
  damageDie: 6,
  flatDamage: 4,
  damageType: "slashing",
  properties: [],
  ...changes,
});

/** One routine of one weapon. */
export const wielding = (changes, count = 1) => [{ weapon: weapon(changes), count }];

export const suit = (factor, dr) => ({
  name: "Armor",
  dr,
  drVersus: [],
  coverage: { front: [], rear: [], factor },
});

export const weakness = (changes) => ({
  multiplier: 1,
  tags: [],
  circumstance: "",
  stopsOthers: false,
  ...changes,
});

/** A group of plain swordsmen, with whatever is changed. */
export function creatures({
  count = 1,
  hp = 10,
  defense = 2,
  baseAttack = 1,
  shield = null,
  wielder,
  protection,
  parrier,
  ...profile
} = {}) {
  return {
    count,
    hp,
    profile: {
      level: 1,
      constitution: 10,
      morale: null,
      stance: "dodge",
      conditions: [],
      features: [],
      armorDefense: armorDefense([term("natural", defense)], null),
      defenseBonus: 0,
      routines: [wielding()],
      wielder: {
        strength: 10,
        dexterity: 10,
        baseAttack,
        martialClass: "",
        rageSteps: 1,
        maneuverDie: 0,
        extraAttacks: false,
        guardAbove: 0,
        bonuses: { penetrationSteps: 0, damageSteps: 0, damage: 0, attack: 0 },
        ...wielder,
      },
      protection: {
        dodge: 10,
        armor: [],
        size: "medium",
        naturalDr: 0,
        drVersus: [],
        weaknesses: [],
        ...protection,
      },
      parrier: {
        dexterityBonus: 0,
        baseAttack,
        bonus: 0,
        shield,
        holds: "melee",
        pools: parryPools(shield, 0, 0),
        ...parrier,
      },
      ...profile,
    },
  };
}

/** Each side is the changes for one group, or a list of them. */
export function encounter({ party = {}, foes = {}, ...rules } = {}) {
  const groups = (side, changes) => [changes].flat().map((each) => ({ ...creatures(each), side }));
  return {
    ruleset: "double",
    individualInitiative: false,
    consequences: false,
    morale: true,
    tactics: { party: "focus", foes: "spread" },
    groups: [...groups("party", party), ...groups("foes", foes)],
    ...rules,
  };
}
