import { type Data, merge } from "../data.ts";
import { PICTURE_KEYS, type Place, requirePicture } from "./document.ts";
import { expandEffects } from "./items.ts";
import { expandOwnedItems } from "./owned-items.ts";
import { allowOnly, dataAt, textAt } from "./source.ts";
import { systemData } from "./system-data.ts";
import { tokenDefaults } from "./token-defaults.ts";

const ACTOR_KEYS = ["name", "type", ...PICTURE_KEYS, "system", "items", "effects", "prototypeToken", "flags"];

const CHARACTER_COLOR = "#2f6f9c";

export function expandActor(data: Data, place: Place): Data {
  allowOnly(data, ACTOR_KEYS);
  const type = textAt(data, "type");
  const img = requirePicture(data, "icons", type === "character" ? CHARACTER_COLOR : undefined);
  const system = systemData(place, "Actor", type, dataAt(data, "system"));
  return {
    name: textAt(data, "name"),
    type,
    img,
    system,
    prototypeToken: prototypeToken(data),
    items: expandOwnedItems(data, place),
    effects: expandEffects(data, place, img),
    flags: dataAt(data, "flags"),
  };
}

export function prototypeToken(actor: Data): Data {
  const isCharacter = actor.type === "character";
  const defaults = {
    name: textAt(actor, "name"),
    texture: { src: requirePicture(actor, "tokens", isCharacter ? CHARACTER_COLOR : undefined) },
    ...tokenDefaults(isCharacter, dataAt(actor, "system").size),
  };
  const own = dataAt(actor, "prototypeToken");
  allowOnly(own, [...Object.keys(defaults), "light", "appendNumber", "prependAdjective", "alpha", "flags"]);
  return merge(defaults, own);
}
