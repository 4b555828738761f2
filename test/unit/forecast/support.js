import { BLANK_CAUSE } from "../../../src/rules/causes.ts";
import { parryPools } from "../../../src/rules/parry.ts";
import { readPower } from "../../../src/rules/powers/read-power.ts";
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
export const wielding = (changes, count = 1) => [
  { item: changes?.item ?? "sword", weapon: weapon(changes), count },
];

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

export const gear = (id, kind, count = 1) => ({ id, name: id, kind, count, inUse: kind !== "booze" });

/** A group of plain swordsmen, with whatever is changed. `powers` are as they are stored. */
export function creatures({
  count = 1,
  hp = 10,
  defense = 2,
  baseAttack = 1,
  shield = null,
  maxHp = hp || 10,
  constitution = 10,
  conditions = [],
  powers = [],
  traits,
  wielder,
  protection: { weaknesses = [], ...protection } = {},
  parrier,
  ...profile
} = {}) {
  return {
    count,
    hp,
    causes: conditions.map((condition) => ({ ...BLANK_CAUSE, condition })),
    spent: [],
    profile: {
      traits: {
        isMonster: false,
        fullHp: maxHp,
        values: { level: 1, str: 10, dex: 10, con: constitution },
        drained: {},
        tags: [],
        resistsWell: [],
        immune: [],
        weaknesses,
        powers: powers.map((stored, index) => ({
          power: readPower(stored, `Power ${index}`),
          item: `power${index}`,
          index: 0,
          onWeapon: false,
        })),
        belongings: [],
        ...traits,
      },
      morale: null,
      stance: "dodge",
      features: [],
      armor: { own: defense, worn: [], shield: "" },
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
