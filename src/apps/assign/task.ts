import type { Card } from "../../data/guards.ts";
import type { Contest, Order } from "../../rules/assignment.ts";
import type { Dice } from "../../rules/dice.ts";
import type { Merits } from "../../rules/dominance.ts";

export interface RolledDice extends Dice {
  result: number;
}

export interface SlotLabel {
  /** Picks the slot's colour: penetration, damage, maneuver, guard or attack. */
  role: string;
  label: string;
  /** Whom or what the slot is for. */
  note: string;
}

/** An outcome in plain words: one line for each target or goal. */
export interface Description {
  lines: { lead: string; rest: string }[];
  /** Short remarks, such as the chance of a maneuver. */
  tags: { role: string; text: string }[];
  /** Draws the bar that compares this outcome with the others. */
  worth: number;
}

export interface Control {
  type: "checkbox" | "radio" | "text";
  name: string;
  value: string;
  label: string;
  hint?: string;
  checked?: boolean;
  /** The user can't change it, because a rule has set it. */
  locked?: boolean;
}

/** The choice as it stands with the controls set as they are. */
export interface Preview<Outcome> {
  /** One for each die. Those past the contest's slots can't be moved. */
  slots: SlotLabel[];
  contest: Contest<Outcome>;
  describe(outcome: Outcome): Description;
  /**
   * Scores for comparing outcomes. An outcome that another beats on all of them is hidden until the list is
   * unfolded.
   */
  merits(outcome: Outcome): Merits;
  /**
   * Whether an outcome makes the user's settings pointless, like a miss when a maneuver was chosen. Others are
   * preselected first.
   */
  isWasted?(outcome: Outcome): boolean;
  /** What the dice are up against. */
  summary: string;
  /** Why this can't be confirmed, in words. */
  obstacle: string | null;
}

/** Anything that is settled by putting rolled dice into slots. */
export interface AssignmentTask<Outcome> {
  /** Asking again with the same id brings the open window forward. */
  id: string;
  title: string;
  heading: string;
  img: string;
  confirm: string;
  dice: readonly RolledDice[];
  controls: { legend: string; items: Control[] }[];
  prospect(settings: FormData): Preview<Outcome>;
}

export interface Choice {
  order: Order;
  settings: FormData;
}

export function taskId(card: Card, index: number): string {
  return `${card.id}.${index}`;
}
