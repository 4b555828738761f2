import { includesWord } from "./coverage.ts";
import type { Weakness } from "./weakness.ts";

export interface Idle {
  /** `onlyWords` is no mistake: many a weakness is for the GM to rule on. */
  cause: "onlyWords" | "noCause" | "noMultiplier" | "noKey" | "cancelled" | "unknownTags";
  /** The tags that do nothing, when only they are at fault. */
  tags: string[];
}

/** Why a weakness would do nothing as it is typed, or null. `dealt` is every damage type and tag that a blow can have. */
export function whyIdle(
  { multiplier, tags, circumstance, stopsOthers }: Weakness,
  defenses: readonly Pick<Weakness, "multiplier" | "tags" | "allBut">[],
  dealt: readonly string[],
): Idle | null {
  if (tags.length === 0 && !circumstance)
    return { cause: stopsOthers ? "noKey" : multiplier === 1 ? "onlyWords" : "noCause", tags: [] };
  if (multiplier === 1 && !stopsOthers) return { cause: "noMultiplier", tags: [] };
  const stopped = defenses.flatMap((defense) => (defense.multiplier || defense.allBut ? [] : defense.tags));
  const cancelled = tags.filter((tag) => includesWord(stopped, tag));
  if (cancelled.length > 0) return { cause: "cancelled", tags: cancelled };
  // With a circumstance, the GM can switch it on for any blow.
  const unknown = circumstance ? [] : tags.filter((tag) => !includesWord(dealt, tag));
  return unknown.length > 0 ? { cause: "unknownTags", tags: unknown } : null;
}
