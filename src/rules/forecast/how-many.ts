import type { Forecast } from "./tally.ts";

export const GRADES = ["easy", "even", "deadly"] as const;
export type Grade = (typeof GRADES)[number];

/** A fight is easy while the chance that someone drops is below this. */
export const EASY_BELOW = 0.2;
/** It is deadly from this chance that the party doesn't win. */
export const DEADLY_FROM = 0.25;
export const MOST_FOES = 60;

export function gradeOf({ win, anyDown }: Pick<Forecast, "win" | "anyDown">): Grade {
  if (1 - win.value >= DEADLY_FROM) return "deadly";
  return anyDown.value < EASY_BELOW ? "easy" : "even";
}

/** The fewest foes that make a fight even or worse, and deadly. Infinity when the most that were tried don't. */
export type Thresholds = Record<"even" | "deadly", number>;

/** Doubles the count and then halves the gap, taking it that more foes never make a fight easier. */
export async function howMany(
  play: (count: number) => Forecast | Promise<Forecast>,
  most = MOST_FOES,
): Promise<Thresholds> {
  const grades = new Map<number, Grade>();
  async function fewest(isEnough: (grade: Grade) => boolean, tooFew: number): Promise<number> {
    let [low, high] = [tooFew, Infinity];
    while (low < most && high - low > 1) {
      const count = high === Infinity ? Math.min(most, Math.max(1, 2 * low)) : (low + high) >> 1;
      const grade = grades.get(count) ?? gradeOf(await play(count));
      grades.set(count, grade);
      if (isEnough(grade)) high = count;
      else low = count;
    }
    return high;
  }
  const even = await fewest((grade) => grade !== "easy", 0);
  if (grades.get(even) === "deadly") return { even, deadly: even };
  return { even, deadly: await fewest((grade) => grade === "deadly", even) };
}

/** The counts that have each grade. Null where none has it. */
export function rangesOf({ even, deadly }: Thresholds): Record<Grade, [from: number, to: number] | null> {
  const range = (from: number, next: number): [number, number] | null =>
    from < next ? [from, next - 1] : null;
  return { easy: range(1, even), even: range(even, deadly), deadly: range(deadly, Infinity) };
}
