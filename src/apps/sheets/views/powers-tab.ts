import { isCreature } from "../../../data/guards.ts";
import { powersOf, storedPowers } from "../../../data/item/powers.ts";
import { problemText } from "../../../documents/power-checks.ts";
import { t } from "../../../i18n.ts";
import { powerSentence } from "../../../play/powers/sentence.ts";
import { usesLeft } from "../../../play/powers/uses.ts";
import { isSpell } from "../../../play/spells/known.ts";
import { limitOf, MAX_POWERS } from "../../../rules/powers/power.ts";
import { isPreset, PRESETS, type Preset } from "../../../rules/powers/presets.ts";
import { isProblem, readPower, tryPower } from "../../../rules/powers/read-power.ts";
import type { PowerSource } from "../../power-form/edits.ts";
import { powerForm } from "../../power-form/form.ts";
import type { Refusals } from "../editing/power-edits.ts";
import { isReadable, usesText } from "./power-lines.ts";

const PRESET_ICONS: Record<Preset, string> = {
  venom: "skull-crossbones",
  paralysis: "snowflake",
  breath: "fire",
  regeneration: "heart-pulse",
  grab: "hand-fist",
  drain: "droplet",
  deathBurst: "burst",
  aura: "sun",
  potion: "flask",
  blank: "plus",
};

function powerView(
  item: Item.Implementation,
  stored: PowerSource,
  index: number,
  refusals: Refusals,
): object {
  const power = tryPower(stored, "");
  const name = (typeof stored.name === "string" && stored.name) || item.name;
  if (isProblem(power)) {
    const problem = t("PowerForm.unreadable", { field: power.field || name, reason: problemText(power) });
    return { index, name, problem };
  }
  const actor: unknown = item.actor;
  const owner = isCreature(actor) ? actor : null;
  // As it is played, with the Active Effects that an ability gives.
  const played = powersOf(item).find((owned) => owned.index === index)?.power ?? power;
  return {
    index,
    name,
    secret: power.secret,
    sentence: powerSentence(played),
    uses: usesText(owner, power),
    isSpent: power.spell ? power.uses.spent > 0 : (usesLeft(owner, power) ?? Infinity) < limitOf(power).max,
    form: powerForm(power, { prefix: `powers.${index}`, itemName: item.name, refusal: refusals.get(index) }),
  };
}

export function powersTab(item: Item.Implementation, refusals: Refusals): object {
  const stored = storedPowers(item);
  // Only what is carried can use itself up.
  const presets = Object.keys(PRESETS)
    .filter(isPreset)
    .filter((id) => id !== "potion" || "quantity" in item.system);
  return {
    makesScroll: game.user.isGM && isSpell(item),
    sentences: powersOf(item)
      .filter(({ power }) => isReadable(power) && power.effects.length > 0)
      .map(({ power }) => powerSentence(power)),
    powers: stored.flatMap((each, index) =>
      each.secret && !game.user.isGM ? [] : powerView(item, each, index, refusals),
    ),
    presets: (stored.length < MAX_POWERS ? presets : []).map((id) => ({
      id,
      icon: PRESET_ICONS[id],
      label: t(`PowerForm.Preset.${id}`),
      hint: id === "blank" ? t("PowerForm.blankHint") : powerSentence(readPower(PRESETS[id], "")),
    })),
  };
}
