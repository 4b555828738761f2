import type { Warn } from "./warnings.ts";

/** The ranges that the monster and weapon models accept. */
export const RANGES = {
  level: [0, 50],
  defense: [1, 20],
  routine: [1, 20],
  morale: [2, 12],
  speed: [0, 999],
  count: [1, 12],
  flatDamage: [0, 999],
} as const;

export function limited(field: keyof typeof RANGES, value: number, warn: Warn): number {
  const [least, most] = RANGES[field];
  const kept = Math.max(least, Math.min(most, value));
  if (kept !== value) warn("numberLimited", { value, kept, least, most });
  return kept;
}
