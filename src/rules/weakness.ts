import { includesWord } from "./coverage.ts";

/** With a multiplier below 1 it is a defense. */
export interface Weakness {
  multiplier: number;
  /** Damage types and weapon tags that exploit it. */
  tags: readonly string[];
  /** A circumstance that exploits it, such as "from above", which the GM switches on. */
  circumstance: string;
  /** A hard lock that lets no other damage through. */
  stopsOthers: boolean;
  /** A defense against everything but its tags, as in "only harmed by silver or magic". */
  allBut?: boolean;
}

export interface Multiplier {
  value: number;
  /** The tag or circumstance that earned it; blank when none did. */
  cause: string;
}

const UNCHANGED: Multiplier = { value: 1, cause: "" };

/** The highest weakness that fits the damage, times the lowest defense. */
export function weaknessMultiplier(
  weaknesses: readonly Weakness[],
  harms: readonly string[],
  circumstances: readonly string[] = [],
): Multiplier {
  if (weaknesses.length === 0) return UNCHANGED;
  const fitting = weaknesses.flatMap(({ multiplier, tags, circumstance, stopsOthers, allBut }) => {
    const cause = circumstances.includes(circumstance)
      ? circumstance
      : tags.find((tag) => includesWord(harms, tag));
    return Boolean(cause) === Boolean(allBut) ? [] : [{ value: multiplier, cause: cause ?? "", stopsOthers }];
  });
  const locked = weaknesses.some(({ stopsOthers }) => stopsOthers);
  if (locked && !fitting.some(({ stopsOthers }) => stopsOthers)) return { value: 0, cause: "" };
  fitting.sort((a, b) => b.value - a.value);
  const weakness = fitting.find(({ value }) => value >= 1) ?? UNCHANGED;
  const defense = fitting.findLast(({ value }) => value < 1);
  return { value: weakness.value * (defense?.value ?? 1), cause: defense?.cause || weakness.cause };
}
