/** Bright light in feet, and the minutes that one torch or one flask of oil lasts. */
export const USUAL_LIGHTS = {
  torch: { radius: 20, minutes: 60 },
  lantern: { radius: 30, minutes: 240 },
} as const;

/** The parts of a token's light that a flame changes. */
export interface Glow {
  bright: number;
  dim: number;
  angle: number;
  color: string | null;
  alpha: number;
  flicker: string | null;
}

/** What a token shone with before it took up a flame, and what the flame made of that. */
export interface LentLight {
  own: Glow;
  lent: Glow;
}

const FIRELIGHT = { angle: 360, color: "#ff9b4a", alpha: 0.2, flicker: "torch" };

/** Dim light reaches twice as far as bright. A flame never leaves a token darker than it was. */
export function withFlame(own: Glow, radius: number): Glow {
  if (radius === 0 || (own.bright >= radius && own.dim >= 2 * radius)) return own;
  return { ...FIRELIGHT, bright: Math.max(own.bright, radius), dim: Math.max(own.dim, 2 * radius) };
}

/** A token's light without its flame. Whatever was changed while the flame burned is the token's own now. */
export function withoutFlame(current: Glow, { own, lent }: LentLight): Glow {
  const kept = <Key extends keyof Glow>(key: Key): Glow[Key] =>
    current[key] === lent[key] ? own[key] : current[key];
  return {
    bright: kept("bright"),
    dim: kept("dim"),
    angle: kept("angle"),
    color: kept("color"),
    alpha: kept("alpha"),
    flicker: kept("flicker"),
  };
}
