// Follows Actor#temporaryEffects in version 13, and ACTIVE_EFFECT_SHOW_ICON in version 14's constants.
import type { ActiveEffect, Actor } from "../documents/index.ts";

const [NEVER, ALWAYS] = [0, 2];

/** The effects whose icons appear on a token and in the combat tracker. */
export function shownEffects(actor: Actor | null): ActiveEffect[] {
  return (actor?.appliedEffects ?? []).filter(({ img, isTemporary, _source: { showIcon } }) => {
    return img && showIcon !== NEVER && (showIcon === ALWAYS || isTemporary);
  });
}
