import { loadOf } from "../../data/actor/encumbrance.ts";
import type { Character } from "../../data/guards.ts";
import { decimal, t } from "../../i18n.ts";

/** An encumbered character moves at half speed. */
export function speedText(character: Character): string {
  const { speed } = character.system;
  return loadOf(character).encumbered
    ? t("Party.slowed", { speed: decimal(speed / 2) })
    : t("Party.speed", { speed });
}
