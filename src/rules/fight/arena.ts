import type { Moment } from "../ends.ts";
import type { HeldPower } from "./held-power.ts";
import type { Log } from "./log.ts";
import type { Participant } from "./participant.ts";

/**
 * All that the engine needs from outside. Live play has one that asks Foundry and keeps a log of changes to write.
 * The forecast has one with seeded dice and no log.
 */
export interface Arena {
  readonly log: Log | null;
  /** Whether a wound calls for a roll against a lasting effect. */
  readonly consequences: boolean;
  /** Whether a wound to a character who is down calls for a roll to stay alive. */
  readonly survivalChecks: boolean;
  roll(size: number): number;
  momentOf(who: Participant): Moment;
  /** Everyone else within so many feet of it, nearest first. 0 feet is any distance. */
  around(who: Participant, feet: number): readonly Participant[];
  /** Everyone with a condition that it caused. It may give others too. */
  afflictedBy(who: Participant): readonly Participant[];
  /** Something present halves the healing that it gets. */
  halvesHealing(who: Participant): boolean;
  /** A last say in a change of HP, which is negative for healing. */
  amountFor(who: Participant, amount: number): number;
  /** A last say in whether a power fires. */
  allows(owner: Participant, held: HeldPower, targets: readonly Participant[]): boolean;
  /** Told after its causes or belongings have changed, and when its HP reaches or leaves 0. */
  changed(who: Participant): void;
}
