import type { Effect, Power } from "../powers/power.ts";
import { isHelpful } from "../powers/read-power.ts";

/** Only the fiction knows what it does to a fight. */
export function isFiction(effect: Effect): boolean {
  if (effect.kind === "interfere") return effect.what !== "healing" && effect.what !== "spells";
  return (
    effect.kind === "text" || effect.kind === "move" || effect.kind === "time" || effect.kind === "lights"
  );
}

/** It needs no ruling from the GM, and does something that the rules can count. */
export function isPlayable({ when, effects }: Power): boolean {
  return !when.ask && !effects.every(isFiction);
}

/** It is for friends. A drink is, although it leaves them drunk. */
export function isAid({ to, effects }: Power): boolean {
  if (to === "enemies" || to === "grappled" || !effects.some(isHelpful)) return false;
  return (
    to === "self" || to === "allies" || !effects.some(({ kind }) => kind === "damage" || kind === "drain")
  );
}
