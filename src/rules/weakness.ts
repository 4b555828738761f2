import { includesWord } from "./coverage.ts";

export interface Weakness {
  multiplier: number;
  /** Damage types and weapon tags that exploit it. */
  tags: readonly string[];
  /** A circumstance that exploits it, such as "from above", which the GM switches on. */
  circumstance: string;
  /** A hard lock that lets no other damage through. */
  stopsOthers: boolean;
}

export interface Multiplier {
  value: number;
  /** The tag or circumstance that earned it; blank when none did. */
  cause: string;
}

/** The highest multiplier that fits the attack. */
export function weaknessMultiplier(
  weaknesses: readonly Weakness[],
  harms: readonly string[],
  circumstances: readonly string[] = [],
): Multiplier {
  const fitting = weaknesses.flatMap(({ multiplier, tags, circumstance, stopsOthers }) => {
    const cause = circumstances.includes(circumstance)
      ? circumstance
      : tags.find((tag) => includesWord(harms, tag));
    return cause ? [{ value: multiplier, cause, stopsOthers }] : [];
  });
  const locked = weaknesses.some(({ stopsOthers }) => stopsOthers);
  if (locked && !fitting.some(({ stopsOthers }) => stopsOthers)) return { value: 0, cause: "" };
  const [highest] = fitting.sort((a, b) => b.value - a.value);
  return { value: highest?.value ?? 1, cause: highest?.cause ?? "" };
}
