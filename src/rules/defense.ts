import { is, modifiersOf, type Conditions } from "./condition-table.ts";
import { armorBands, includesWord, type ArmorPiece, type Band, type TypedDr } from "./coverage.ts";
import { SIZE_DR, type Size } from "./creature.ts";
import { term, total, withoutZeros, type Explained, type Term } from "./explained.ts";
import type { Strike } from "./strike.ts";
import type { Weakness } from "./weakness.ts";

export const BASE_DODGE = 10;
/** From unarmored to a dragon. */
export const USUAL_DEFENSES = [1, 2, 3, 4, 5];
const SHIELD_HELPS_BELOW = 4;

/** Defense from gear alone: the best source counts, and a shield helps anything short of plate. */
export function armorDefense(sources: readonly Term[], shieldName: string | null): Explained {
  const best = sources.reduce(
    (most, next) => (next.amount > most.amount ? next : most),
    term("unarmored", 1),
  );
  const shield = shieldName !== null && best.amount < SHIELD_HELPS_BELOW;
  return total([best, term("item", shield ? 1 : 0, shieldName ?? "")]);
}

export function fullDefense(armor: Explained, conditions: Conditions, bonus: number): Explained {
  return total([...armor.terms, ...modifiersOf(conditions, "defense"), term("effects", bonus)], 1);
}

export function reflexSave(level: number, dexterityBonus: number): Term[] {
  return [term("level", Math.floor(level / 3)), term("dex", dexterityBonus)];
}

/** A monster's Coverage Factor and DR when its entry gives only a Defense. */
export function defaultMonsterArmor(defense: number, size: Size): { coverage: number; dr: number } {
  const step = Math.max(1, Math.min(5, defense)) - 1;
  return { coverage: [0, 10, 15, 18, 18][step] ?? 0, dr: Math.max(0, step - Math.max(0, SIZE_DR[size])) };
}

/** All that stands between a creature and any attack. */
export interface Protection {
  defense: number;
  dodge: number;
  armor: readonly ArmorPiece[];
  size: Size;
  naturalDr: number;
  drVersus: readonly TypedDr[];
  weaknesses: readonly Weakness[];
  conditions: Conditions;
}

/** A creature's numbers against one particular strike. */
export interface Defender {
  defense: number;
  /** Its conditions give this attacker the situational bonus, or the penalty. */
  exposed: boolean;
  elusive: boolean;
  dodge: number;
  /** The total of the parry that it made in place of dodging. */
  parry: number | null;
  bands: readonly Band[];
  /** DR that applies to every hit. */
  otherDr: readonly Term[];
  weaknesses: readonly Weakness[];
}

export function defenderAgainst(
  protection: Protection,
  strike: Pick<Strike, "harms" | "ranged">,
  armor = protection.armor,
): Defender {
  const { conditions } = protection;
  const typed = protection.drVersus.filter(({ type }) => includesWord(strike.harms, type));
  return {
    defense: protection.defense,
    exposed: is(conditions, "helpless", "exposed") || (!strike.ranged && is(conditions, "exposedInMelee")),
    elusive: is(conditions, "elusive"),
    dodge: protection.dodge,
    parry: null,
    bands: armorBands(armor, strike.harms),
    otherDr: withoutZeros([
      term("naturalDr", protection.naturalDr),
      term("size", SIZE_DR[protection.size]),
      ...typed.map(({ type, dr }) => term("versus", dr, type)),
    ]),
    weaknesses: protection.weaknesses,
  };
}

/** A defender from bare numbers, with no creature behind it. */
export function plainDefender(numbers: Partial<Defender>): Defender {
  const unarmored = { defense: 1, exposed: false, elusive: false, dodge: BASE_DODGE, parry: null };
  return { ...unarmored, bands: [], otherDr: [], weaknesses: [], ...numbers };
}
