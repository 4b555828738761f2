import type { AnyObject } from "fvtt-types/utils";
import { chatMode, type ChatMode } from "../compat.ts";
import type { Dice } from "../rules/dice.ts";
import { PoolRoll } from "./pool-roll.ts";

export type AnyRoll = Roll<AnyObject>;

/** The user is about to roll dice that they may not see. */
export function rollsUnseen(mode: ChatMode = chatMode()): boolean {
  return mode === "blind" && !game.user.isGM;
}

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

export function rollDie(size: number, unseen: boolean): Promise<PoolRoll> {
  return rollPool([{ count: 1, size }], unseen);
}

/** For dice that are read as a total. */
export async function rollDice(formula: string): Promise<Roll.Evaluated<Roll>> {
  return new Roll(formula).evaluate({ allowInteractive: !rollsUnseen() });
}

/** Dice that have been rolled, as one roll, so that 3D dice throw them in one handful. None makes no roll. */
export function asHandful(dice: AnyRoll["dice"]): AnyRoll[] {
  const plus = (): foundry.dice.terms.RollTerm => new foundry.dice.terms.OperatorTerm({ operator: "+" });
  const terms = dice.flatMap((die, place) => (place === 0 ? [die] : [plus(), die]));
  return terms.length > 0 ? [PoolRoll.fromTerms(terms)] : [];
}

/** Rolls as a message stores them. */
export function storedRolls(rolls: readonly AnyRoll[]): string[] {
  return rolls.map((roll) => JSON.stringify(roll));
}

/** One die by Foundry's own generator. The engine needs each result before it knows what to roll next. */
export function rollFace(faces: number): number {
  return new foundry.dice.terms.Die({ faces }).randomFace();
}
