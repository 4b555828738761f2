import { isOrder, type Contest, type Order } from "./assignment.ts";
import { canShow, sum } from "./dice.ts";

export const MIN_DICE = 2;
export const MAX_DICE = 5;

/** What a result of `from` or more means, until a higher band takes over. Higher bands are better. */
export interface ResultBand {
  from: number;
  label: string;
  /** The share of the planned materials that is used, where the goal decides that. */
  materials: number;
  /** And of the planned time. */
  time: number;
}

export interface Goal {
  name: string;
  /** `quality` names the thing made, `materials` sets what it costs, and `time` how long it takes. */
  decides: "" | "quality" | "materials" | "time";
  bands: readonly ResultBand[];
}

export interface Challenge {
  dice: readonly { name: string; size: number }[];
  goals: readonly Goal[];
}

/** How one goal came out. */
export interface Verdict {
  goal: Goal;
  band: ResultBand;
  /** From 0 for its goal's worst band to 1 for the best. */
  standing: number;
}

export type ChallengeFault = "diceCount" | "goalCount" | "noFirstBand" | "sameStart";

/** Why a challenge can't be played; null when it can. `goal` is the index of the goal at fault. */
export function challengeFault({ dice, goals }: Challenge): { fault: ChallengeFault; goal: number } | null {
  if (dice.length < MIN_DICE || dice.length > MAX_DICE) return { fault: "diceCount", goal: 0 };
  if (goals.length !== dice.length) return { fault: "goalCount", goal: 0 };
  for (const [goal, { bands }] of goals.entries()) {
    const starts = new Set(bands.map(({ from }) => from));
    if (!starts.has(1)) return { fault: "noFirstBand", goal };
    if (starts.size < bands.length) return { fault: "sameStart", goal };
  }
  return null;
}

/** Whether these results, in this order, could have come from the challenge's dice. */
export function rollFits(challenge: Challenge, results: readonly number[], order: Order): boolean {
  const { dice } = challenge;
  return (
    challengeFault(challenge) === null &&
    isOrder(order, dice.length) &&
    results.length === dice.length &&
    dice.every(({ size }, index) => canShow({ count: 1, size }, results[index] ?? 0))
  );
}

export function verdictsOf(goals: readonly Goal[], results: readonly number[], order: Order): Verdict[] {
  return goals.flatMap((goal, slot) => {
    const result = results[order[slot] ?? slot] ?? 0;
    const bands = goal.bands.toSorted((a, b) => a.from - b.from);
    const rank = bands.findLastIndex(({ from }) => from <= result);
    const band = bands[rank];
    return band ? { goal, band, standing: rank / Math.max(1, bands.length - 1) } : [];
  });
}

export function overallStanding(verdicts: readonly Verdict[]): number {
  // Thirds added in different orders must still come out equal.
  return Math.round(1e6 * sum(verdicts.map(({ standing }) => standing))) / 1e6;
}

/**
 * The rolled dice as a choice. Orders that land in the same bands are one outcome. The best does most for the
 * `favoured` goal, then for all goals together, then for the earlier goals.
 */
export function challengeContest(
  goals: readonly Goal[],
  results: readonly number[],
  favoured = -1,
): Contest<Verdict[]> {
  return {
    slotCount: goals.length,
    outcomeOf: (order) => verdictsOf(goals, results, order),
    score: (verdicts) => [
      verdicts[favoured]?.standing ?? 0,
      overallStanding(verdicts),
      ...verdicts.map(({ standing }) => standing),
    ],
  };
}

export function makesThings({ goals }: Challenge): boolean {
  return goals.some(({ decides }) => decides === "quality" || decides === "materials");
}

export function takesTime({ goals }: Challenge): boolean {
  return goals.some(({ decides }) => decides === "time");
}

function scaled(planned: number, verdicts: readonly Verdict[], what: "materials" | "time"): number {
  const deciding = verdicts.filter(({ goal }) => goal.decides === what);
  const exact = deciding.reduce((amount, { band }) => amount * band[what], planned);
  // In binary, 1.1 × 50 comes to a hair over 55.
  return Math.round(exact * 1e6) / 1e6;
}

export function timeTaken(planned: number, verdicts: readonly Verdict[]): number {
  return scaled(planned, verdicts, "time");
}

/** A part of a unit uses the whole of it. */
export function materialsUsed(planned: number, verdicts: readonly Verdict[]): number {
  return Math.ceil(scaled(planned, verdicts, "materials"));
}

export function qualitiesOf(verdicts: readonly Verdict[]): string[] {
  return verdicts.filter(({ goal }) => goal.decides === "quality").map(({ band }) => band.label);
}
