import { parseSum, type FormulaTerm } from "../formula.ts";
import { limitOf, raisesItsOwner, type Power, type Trigger } from "../powers/power.ts";

/** A power, and where its owner keeps it. */
export interface OwnedPower {
  power: Power;
  /** The item's id, and the power's place among the item's own. */
  item: string;
  index: number;
  /** The item is a weapon, so an "on a hit" power follows only that weapon's hits. */
  onWeapon: boolean;
  /** For a secret power, what players call it. */
  cover?: string;
}

/** An owned power with all that can be worked out before a fight. */
export interface HeldPower extends OwnedPower {
  /** Blank unless it is secret. */
  cover: string;
  /** Its place among all of its owner's powers. */
  slot: number;
  /** 0 is no limit. */
  maxUses: number;
  raises: boolean;
  /** For each effect, its formula as a sum; null without one. */
  sums: (FormulaTerm[] | null)[];
  /** For each effect, its damage types. */
  harms: string[][];
}

export type PowersByTrigger = Record<Trigger, HeldPower[]> & { all: HeldPower[] };

export function holdPower(owned: OwnedPower, slot: number): HeldPower {
  const { power, item, index, onWeapon, cover = "" } = owned;
  return {
    power,
    item,
    index,
    onWeapon,
    cover,
    slot,
    maxUses: limitOf(power).max,
    raises: raisesItsOwner(power),
    sums: power.effects.map((effect) => ("formula" in effect ? parseSum(effect.formula) : null)),
    harms: power.effects.map((effect) =>
      effect.kind === "damage" ? effect.type.split(",").flatMap((type) => type.trim() || []) : [],
    ),
  };
}

export function holdPowers(owned: readonly OwnedPower[]): PowersByTrigger {
  const all = owned.map(holdPower);
  const on = (trigger: Trigger): HeldPower[] => all.filter(({ power }) => power.on === trigger);
  return {
    all,
    use: on("use"),
    hit: on("hit"),
    struck: on("struck"),
    turnStart: on("turnStart"),
    fall: on("fall"),
    present: on("present"),
  };
}
