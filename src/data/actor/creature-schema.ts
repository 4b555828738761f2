import { SIZES } from "../../rules/creature.ts";
import type { Explained } from "../../rules/explained.ts";
import { STANCES } from "../../rules/parry.ts";
import type { StrikeBonuses } from "../../rules/strike.ts";
import { choice, group, html, list, modifier, optionalWhole, text, whole } from "../fields.ts";
import { recordSchema, typedDr } from "../fragments.ts";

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

  /** The latest blows, written in the same update as the HP that they cost. */
  ledger: list(group(recordSchema())),
  /** Once-a-round things used in `round`. Those of any other round count for nothing. */
  spent: group({ round: text(), uses: list(group({ id: text(), kind: text(), round: text() })) }),
});

export type CreatureDerived = {
  hp: { value: number; max: number };
  level: number;
  baseAttack: number;
  dodge: number;
  beforeEffects: Record<"hp" | "defense" | "dodge" | "baseAttack", number>;
  /** What each weapon's own effects add to it, by its id. */
  weaponBonuses: Record<string, StrikeBonuses>;
  explained: Record<"hp" | "armorDefense" | "defense" | "dodge", Explained>;
};
