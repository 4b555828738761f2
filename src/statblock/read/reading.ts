import type { Size } from "../../rules/creature.ts";

export type ArmorWord = "none" | "leather" | "chain" | "plate";

export interface ReadAttack {
  name: string | null;
  count: number;
  /** The mean of the printed damage, or null without any. */
  averageDamage: number | null;
  /** The damage is a plain number, not dice. */
  fixed: boolean;
  /** Attacks with the same number are made in the same round; other numbers are alternatives. */
  routine: number;
  ranged: boolean;
  /** What the attack does besides its damage, such as "poison". */
  effect: string;
}

/** What a stat block says, before any conversion. Plain data, for a preview to edit. */
export interface Reading {
  name: string | null;
  /** Hit dice or level, as printed: 1 for "1-1", 0 for "½". */
  level: number | null;
  /** The hit dice are "1-1" or the like. */
  belowOneDie: boolean;
  challenge: number | null;
  acAscending: number | null;
  acDescending: number | null;
  /** A word, or the Armor of Cairn and Into the Odd, in place of an AC. */
  armor: ArmorWord | number | null;
  hp: number | null;
  morale: number | null;
  size: Size | null;
  attacks: ReadAttack[];
  /** Attacks a round where the block counts them apart from its list, as DCC's action dice do. */
  actions: number | null;
  /** Special attacks and defenses, as printed. They are not converted. */
  specials: string[];
  /** Which family of games the block is from, where that changes what its numbers mean. */
  family: "classic" | "fifth" | "odd";
}

export function attackOf(parts: Partial<ReadAttack>): ReadAttack {
  const plain = { name: null, count: 1, averageDamage: null, fixed: false };
  return { ...plain, routine: 0, ranged: false, effect: "", ...parts };
}
