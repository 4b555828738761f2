import type { Data } from "../data.ts";
import { embed, PICTURE_KEYS, type Place, pictureOf, requirePicture } from "./document.ts";
import { toHtml } from "./markdown.ts";
import { checkPowers } from "./powers.ts";
import { allowOnly, dataAt, listAt, optionalTextAt, pick, textAt } from "./source.ts";
import { systemData } from "./system-data.ts";

export const ITEM_KEYS = ["name", "type", ...PICTURE_KEYS, "system", "effects", "flags"];
const EFFECT_KEYS = ["name", ...PICTURE_KEYS, "description", "changes", "transfer", "disabled", "statuses"];
const EFFECT_MODES: Record<string, number> = { multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 };

/** Tiles are tinted by type, so that a list of items can be scanned by colour. */
const TILE_COLORS: Record<string, string> = {
  weapon: "#8a3029",
  armor: "#41607d",
  shield: "#41607d",
  gear: "#7a5a32",
  ability: "#62458a",
  class: "#8c6d1f",
  feature: "#356b54",
};

export function expandItem(data: Data, place: Place): Data {
  allowOnly(data, ITEM_KEYS);
  const type = textAt(data, "type");
  const img = requirePicture(data, "icons", TILE_COLORS[type]);
  const system = dataAt(data, "system");
  checkPowers(system);
  return {
    name: textAt(data, "name"),
    type,
    img,
    system: systemData(place, "Item", type, system),
    effects: expandEffects(data, place, img),
    flags: dataAt(data, "flags"),
  };
}

/** Effects are written in version 13's shape, which version 14 migrates. */
export function expandEffects(owner: Data, place: Place, ownerImage: string): Data[] {
  return embed(place, "effects", listAt(owner, "effects"), (effect) => {
    allowOnly(effect, EFFECT_KEYS);
    return {
      name: textAt(effect, "name"),
      type: "base",
      img: pictureOf(effect, "icons") ?? ownerImage,
      description: toHtml(optionalTextAt(effect, "description") ?? "", place.file),
      changes: listAt(effect, "changes").map(expandChange),
      transfer: true,
      disabled: false,
      // Version 14's migration reads these.
      duration: {},
      origin: null,
      statuses: [],
      system: {},
      flags: {},
      ...pick(effect, ["transfer", "disabled", "statuses"]),
    };
  });
}

function expandChange(change: Data): Data {
  allowOnly(change, ["key", "mode", "value"]);
  const mode = EFFECT_MODES[optionalTextAt(change, "mode") ?? "add"];
  if (!mode) throw new Error(`mode must be one of ${Object.keys(EFFECT_MODES).join(", ")}.`);
  if (change.value === undefined) throw new Error("a change needs a value.");
  const value = typeof change.value === "string" ? change.value : JSON.stringify(change.value);
  return { key: textAt(change, "key"), mode, value, priority: null };
}
