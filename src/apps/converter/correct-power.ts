import { warn } from "../../notifications.ts";
import { readPower } from "../../rules/powers/read-power.ts";
import type { MonsterDraft } from "./draft.ts";

const beingCorrected = new Set<string>();

/** Opens the power in the editor that items use, once, and keeps what comes back. */
export async function correctPower(draft: MonsterDraft, place: number): Promise<void> {
  const { key, power: stored } = draft.edited.powers[place] ?? {};
  const id = `${draft.key} ${key}`;
  if (!key || !stored || beingCorrected.has(id)) return;
  beingCorrected.add(id);
  try {
    const { editPowerInWindow } = await import("../power-form/power-window.ts");
    const corrected = await editPowerInWindow({ ...stored }, stored.name);
    if (!corrected) return;
    if (draft.actor) return warn("Converter.Power.tooLate", { name: stored.name });
    const power = readPower(corrected, stored.name);
    // Only a power that follows a hit belongs to an attack.
    draft.editPower(key, power.on === "hit" ? { power } : { power, attacks: [] });
  } finally {
    beingCorrected.delete(id);
  }
}
