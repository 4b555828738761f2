import { t } from "../../i18n.ts";
import { sameOutcome, type Assignment, type Order } from "../../rules/assignment.ts";
import { areOutdone } from "../../rules/dominance.ts";
import { dieFace } from "../common/die-face.ts";
import { dieName } from "../common/explain.ts";
import type { Preview, RolledDice } from "./task.ts";

export interface BoardState<Outcome> {
  dice: readonly RolledDice[];
  prospect: Preview<Outcome>;
  choices: readonly Assignment<Outcome>[];
  order: Order;
  /** The slot whose die has been picked up. */
  held: number | null;
  /** Whether the choices that are worse in every way are listed too. */
  unfolded: boolean;
}

function slotsOf<Outcome>({ dice, prospect, order, held }: BoardState<Outcome>): object[] {
  return prospect.slots.flatMap((slot, index) => {
    const die = dice[order[index] ?? index];
    if (!die) return [];
    const name = dieName(die.size, die.count);
    return {
      ...slot,
      index,
      name,
      face: dieFace(die.size, die.result),
      movable: order.length > 1 && index < order.length,
      held: index === held,
      spoken: t("Assign.die", { slot: `${slot.label} ${slot.note}`.trim(), result: die.result, die: name }),
    };
  });
}

function choicesOf<Outcome>({
  dice,
  prospect,
  choices,
  order,
}: BoardState<Outcome>): { chosen: boolean; outdone: boolean }[] {
  const outdone = areOutdone(choices.map(({ outcome }) => prospect.merits(outcome)));
  const { contest, slots } = prospect;
  const current = contest.outcomeOf(order);
  const descriptions = choices.map(({ outcome }) => prospect.describe(outcome));
  const best = Math.max(...descriptions.map(({ worth }) => worth));
  return choices.map((choice, index) => {
    const chosen = sameOutcome(contest, choice.outcome, current);
    return {
      ...descriptions[index],
      index,
      chosen,
      outdone: outdone[index] ?? false,
      share: best > 0 ? Math.round((100 * (descriptions[index]?.worth ?? 0)) / best) : 0,
      results: (chosen ? order : choice.order).map((die, slot) => ({
        role: slots[slot]?.role,
        result: dice[die]?.result,
      })),
    };
  });
}

/** What the board template draws: the dice in their slots, and the distinct outcomes. */
export function boardContext<Outcome>(state: BoardState<Outcome>): object {
  const { prospect, order, unfolded } = state;
  const all = choicesOf(state);
  const worse = all.filter(({ outdone }) => outdone);
  return {
    summary: prospect.summary,
    obstacle: prospect.obstacle,
    slots: slotsOf(state),
    choices: [...all.filter(({ outdone }) => !outdone), ...worse.filter(({ chosen }) => chosen || unfolded)],
    fold: worse.length > 0 && t("Fight.worseChoices", { count: worse.length }),
    unfolded,
    help: order.length > 1 ? t(order.length === 2 ? "Assign.helpTwo" : "Assign.helpMany") : "",
  };
}
