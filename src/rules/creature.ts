export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type AbilityKey = (typeof ABILITIES)[number];

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export type Size = (typeof SIZES)[number];

export const SIZE_DR: Record<Size, number> = {
  tiny: -2,
  small: -1,
  medium: 0,
  large: 1,
  huge: 2,
  gargantuan: 4,
};

/** How many squares wide a token is. */
export const SIZE_SQUARES: Record<Size, number> = {
  tiny: 0.5,
  small: 1,
  medium: 1,
  large: 2,
  huge: 3,
  gargantuan: 4,
};

export const DEFAULT_HP_PER_LEVEL = 5;

/** The lowest Strength that counts as strong. */
export const STRONG = 13;

export function abilityBonus(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function isStrong(strength: number): boolean {
  return strength >= STRONG;
}

export function monsterHp(level: number, hpPerLevel = DEFAULT_HP_PER_LEVEL): number {
  return level === 0 ? Math.ceil(hpPerLevel / 2) : level * hpPerLevel;
}

export function clampHp(hp: number, maximum: number): number {
  return Math.max(0, Math.min(maximum, hp));
}
