import { SIZES } from "../../rules/creature.ts";
import type { Explained } from "../../rules/explained.ts";
import { STANCES } from "../../rules/parry.ts";
import type { StrikeBonuses } from "../../rules/strike.ts";
import {
  amount,
  choice,
  group,
  html,
  list,
  modifier,
  optionalWhole,
  text,
  toggle,
  whole,
} from "../fields.ts";
import { typedDr } from "../fragments.ts";
import { entryField } from "../ledger-schema.ts";

const coins = () => whole(0, 0, 9_999_999);

/** What characters and monsters share. */
export const creatureSchema = () => ({
  hp: group({
    /** Stored as null while unhurt, so that full health follows a changing maximum. Prepared data has the number. */
    value: optionalWhole(0, 9999),
    /** Stored as 0 to leave it to the rules. */
    max: whole(0, 0, 9999),
  }),
  /** Stored: without gear. Prepared: with everything. */
  defense: whole(1, 1, 20),
  size: choice(SIZES, "medium"),
  speed: whole(30, 0, 999),
  resistsWell: list(text()),
  immune: list(text()),
  /** Such as "undead", for the powers that look for one. */
  tags: list(text()),
  /** Less damage from these types and tags, or with `allBut` from everything else. */
  defenses: list(group({ multiplier: amount(0.5, 0, 1), tags: list(text()), allBut: toggle() })),
  coins: group({ gp: coins(), sp: coins(), cp: coins() }),

  stance: choice(STANCES),
  overrides: group({ baseAttack: optionalWhole(-99, 99), reflex: optionalWhole(-99, 99) }),
  naturalDr: modifier(),
  drVersus: typedDr(),
  /** A tower shield's own facing, in Foundry's degrees: 0 is south, and they run clockwise. */
  shieldFacing: whole(0, 0, 359),

  /** The keys for Active Effects. */
  bonuses: group({
    hp: modifier(),
    defense: modifier(),
    penetrationSteps: modifier(),
    damageSteps: modifier(),
    damage: modifier(),
    attack: modifier(),
    dodge: modifier(),
    parry: modifier(),
    opportunities: modifier(),
    dr: modifier(),
  }),

  /** What anyone with Limited access may read. */
  description: html(),
  notes: html(),

  /** The latest changes, written in the same update as the HP that they cost. */
  ledger: list(entryField()),
  /** Once-a-round things, each with the round that it was used in. */
  spent: group({ uses: list(group({ id: text(), kind: text(), round: text() })) }),
});

export type CreatureDerived = {
  hp: { value: number; max: number };
  /** Maximum HP before any drain. */
  fullHp: number;
  /** What is drained of each score. */
  drained: Record<string, number>;
  level: number;
  baseAttack: number;
  dodge: number;
  beforeEffects: Record<"hp" | "defense" | "dodge" | "baseAttack", number>;
  /** What each weapon's own effects add to it, by its id. */
  weaponBonuses: Record<string, StrikeBonuses>;
  explained: Record<"hp" | "armorDefense" | "defense" | "dodge", Explained>;
};
