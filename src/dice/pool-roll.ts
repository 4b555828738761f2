import type { AnyObject, EmptyObject } from "fvtt-types/utils";

/** Dice that are read one by one, never as a total. Going through Roll is what 3D dice and manual entry need. */
export class PoolRoll<Data extends AnyObject = EmptyObject> extends Roll<Data> {
  /** The result of each entry of the pool, in order. */
  get results(): number[] {
    return this.dice.map((die) => die.total ?? 0);
  }
}

/** Dodge & Parry's attack: a d20 and its damage dice for each target. */
export class D20AttackRoll<Data extends AnyObject = EmptyObject> extends PoolRoll<Data> {}

export function registerRolls(): void {
  CONFIG.Dice.rolls.push(PoolRoll, D20AttackRoll);
  // Manual entry only offers the dice that are listed.
  const d5 = { label: "d5", icon: '<i class="fa-solid fa-dice-five"></i>' };
  Object.assign(CONFIG.Dice.fulfillment.dice, { d5 });
}
