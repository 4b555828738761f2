import type { Cast } from "../../data/message/card.ts";
import { t } from "../../i18n.ts";
import { strainOf } from "../../play/card/strain.ts";
import { dieFace, CASTING_SLOT_ROLES } from "../common/die-face.ts";
import { dieName } from "../common/explain.ts";
import type { CardNote } from "./outcomes.ts";
import type { Section } from "./section.ts";

/** The casting dice in their slots, or as they fell while they are still to be assigned. */
export function castingDiceView({ dice, order }: Cast, isAssigned: boolean): Section["dice"] {
  const slots = dice.length > 2 ? (["force", "grip", "strain"] as const) : (["force", "strain"] as const);
  return slots.flatMap((slot, place) => {
    const die = dice[isAssigned ? (order[place] ?? place) : place];
    if (!die) return [];
    const look = isAssigned
      ? { role: CASTING_SLOT_ROLES[slot], label: t(`Casting.Slot.${slot}`) }
      : { role: "", label: "" };
    return { ...look, hint: dieName(die.size), face: dieFace(die.size, die.result) };
  });
}

export function strainNote(cast: Cast): CardNote {
  const { needed } = cast;
  const isKept = strainOf(cast) >= needed;
  return { role: isKept ? "guard" : "", text: t(isKept ? "Casting.kept" : "Casting.notKept", { needed }) };
}

/** `suffered` is what it did to the caster by the rules. */
export function mishapNotes({ mishap }: Cast, suffered: readonly string[]): CardNote[] {
  const told = mishap ? [t("Casting.mishap", { name: mishap.name, text: mishap.text })] : [];
  return [...told, ...suffered].map((text) => ({ role: "fumble", text }));
}
