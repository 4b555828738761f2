import type { Size } from "../../rules/creature.ts";
import type { Defense } from "../specials/defenses.ts";
import type { AttackRole } from "../specials/roles.ts";
import type { Trick } from "../specials/trick.ts";
import type { Damage } from "./damage.ts";

export type ArmorWord = "none" | "leather" | "chain" | "plate";

export interface ReadAttack {
  name: string | null;
  count: number;
  /** The top of a printed range, as in "5 to 12 × bite"; 0 without one. */
  mostCount: number;
  /** The mean of the printed damage, or null without any. */
  averageDamage: number | null;
  /** The damage is a plain number, not dice. */
  fixed: boolean;
  /** Blank without damage. */
  formula: string;
  /** Blank unless it is printed. */
  damageType: string;
  /** Attacks with the same number are made in the same round; other numbers are alternatives. */
  routine: number;
  ranged: boolean;
  /** What the attack does besides its damage, such as "poison". */
  effect: string;
  /** All that its own paragraph says after the damage, or null if it has none. */
  rider: string | null;
  role: AttackRole;
}

/** What a stat block says, before any conversion. Plain data, for a preview to edit. */
export interface Reading {
  name: string | null;
  /** The name of one of them. */
  singular: string | null;
  /** How many the text has here, as in "6 goblins". */
  count: number | null;
  /** The number appearing, as a formula. */
  appearing: string | null;
  /** Hit dice or level, as printed: 1 for "1-1", 0 for "½". */
  level: number | null;
  /** Every level that a range or a list of hit dice allows. Empty when one is printed. */
  levels: number[];
  /** The hit dice are "1-1" or the like. */
  belowOneDie: boolean;
  challenge: number | null;
  acAscending: number | null;
  acDescending: number | null;
  /** A word, or the Armor of Cairn and Into the Odd, in place of an AC. */
  armor: ArmorWord | number | null;
  hp: number | null;
  strength: number | null;
  morale: number | null;
  size: Size | null;
  /** In feet a round. */
  speed: number | null;
  /** Its other ways of moving, such as "fly 60". */
  moves: string[];
  tags: string[];
  attacks: ReadAttack[];
  /** Attacks a round where the block counts them apart from its list, as DCC's action dice do. */
  actions: number | null;
  tricks: Trick[];
  defenses: Defense[];
  /** Which family of games the block is from, where that changes what its numbers mean. */
  family: "classic" | "fifth" | "odd";
}

export function attackOf(parts: Partial<ReadAttack>): ReadAttack {
  const plain = { name: null, count: 1, mostCount: 0, routine: 0, ranged: false, damageType: "" };
  return { ...plain, ...dealing(undefined), effect: "", rider: null, role: "weapon", ...parts };
}

type Dealt = Pick<ReadAttack, "averageDamage" | "fixed" | "formula">;

export function dealing(damage: Damage | undefined): Dealt {
  return {
    averageDamage: damage?.mean ?? null,
    fixed: damage?.fixed ?? false,
    formula: damage?.formula ?? "",
  };
}

export const dealtBy = ({ averageDamage, fixed, formula }: ReadAttack): Dealt => ({
  averageDamage,
  fixed,
  formula,
});
