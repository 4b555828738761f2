import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import type { Dice } from "../rules/dice.ts";

export type AnyRoll = Roll<AnyObject>;

/** Dice that are read one by one, never as a total. Going through Roll is what 3D dice and manual entry need. */
export class PoolRoll<Data extends AnyObject = EmptyObject> extends Roll<Data> {
  /** The result of each entry of the pool, in order. */
  get results(): number[] {
    return this.dice.map((die) => die.total ?? 0);
  }
}

/** Dodge & Parry's attack: a d20 and its damage dice for each target. */
export class D20AttackRoll<Data extends AnyObject = EmptyObject> extends PoolRoll<Data> {}

/** `unseen` dice must not prompt for manual entry: their roller isn't meant to know them. */
export async function rollPool(
  pool: readonly Dice[],
  unseen: boolean,
  RollClass: typeof PoolRoll = PoolRoll,
): Promise<PoolRoll> {
  const roll = new RollClass(pool.map(({ count, size }) => `${count}d${size}`).join(" + "));
  await roll.evaluate({ allowInteractive: !unseen });
  return roll;
}

export function registerRolls(): void {
  CONFIG.Dice.rolls.push(PoolRoll, D20AttackRoll);
  // Manual entry only offers the dice that are listed.
  const d5 = { label: "d5", icon: '<i class="fa-solid fa-dice-five"></i>' };
  Object.assign(CONFIG.Dice.fulfillment.dice, { d5 });
}

/** Rolls as a message stores them. */
export function storedRolls(rolls: readonly AnyRoll[]): string[] {
  return rolls.map((roll) => JSON.stringify(roll));
}
