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

function tagAmong(tags: readonly string[], harms: readonly string[]): string {
  return tags.find((tag) => includesWord(harms, tag)) ?? "";
}

/** The highest weakness that fits the damage, times the lowest defense. */
export function weaknessMultiplier(
  weaknesses: readonly Weakness[],
  harms: readonly string[],
  circumstances: readonly string[] = [],
): Multiplier {
  if (weaknesses.length === 0) return UNCHANGED;
  let weakness: Multiplier | undefined;
  let defense: Multiplier | undefined;
  let isLocked = false;
  let isOpened = false;
  for (const { multiplier: value, tags, circumstance, stopsOthers, allBut } of weaknesses) {
    const cause = circumstances.includes(circumstance) ? circumstance : tagAmong(tags, harms);
    isLocked ||= stopsOthers;
    if (Boolean(cause) === Boolean(allBut)) continue;
    isOpened ||= stopsOthers;
    if (value >= 1 && value > (weakness?.value ?? 0)) weakness = { value, cause };
    if (value < 1 && value <= (defense?.value ?? 1)) defense = { value, cause };
  }
  if (isLocked && !isOpened) return { value: 0, cause: "" };
  weakness ??= UNCHANGED;
  return { value: weakness.value * (defense?.value ?? 1), cause: defense?.cause || weakness.cause };
}
