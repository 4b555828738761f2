import { type Data, merge } from "../data.ts";
import { prototypeToken } from "./actors.ts";
import { embed, type Place, sourceAt } from "./document.ts";
import { idOf } from "./ids.ts";
import { resolveAddresses } from "./links.ts";
import { allowOnly, listAt, pick, textAt } from "./source.ts";

// Scenes are written in version 13's shape, which version 14 migrates.
const SCENE_KEYS = [
  "name",
  "navigation",
  "navName",
  "background",
  "backgroundColor",
  "thumb",
  "width",
  "height",
  "padding",
  "initial",
  "grid",
  "tokenVision",
  "fog",
  "environment",
  "journal",
  "journalEntryPage",
  "flags",
];
const PLACEABLE_KEYS: Record<string, string[]> = {
  walls: ["c", "move", "sight", "light", "sound", "dir", "door", "ds", "flags"],
  lights: ["x", "y", "rotation", "walls", "vision", "config", "hidden", "flags"],
  notes: [
    "x",
    "y",
    "entryId",
    "pageId",
    "text",
    "texture",
    "iconSize",
    "fontSize",
    "textAnchor",
    "global",
    "flags",
  ],
};
const TOKEN_KEYS = ["from", "x", "y", "name", "hidden", "rotation", "elevation", "disposition", "flags"];

/** Foundry's migrations are written for whole documents. These are what version 14 moves to a Level. */
const READ_BY_MIGRATION = { background: {}, foreground: null, foregroundElevation: null, fog: {}, flags: {} };

export function expandScene(written: Data, place: Place): Data {
  allowOnly(written, [...SCENE_KEYS, ...Object.keys(PLACEABLE_KEYS), "tokens"]);
  const data = resolveAddresses(written, place.library);
  const placeables = Object.entries(PLACEABLE_KEYS).map(([collection, keys]) => [
    collection,
    embed(place, collection, listAt(data, collection), (entry) => {
      allowOnly(entry, keys);
      return { ...entry, _stats: undefined };
    }),
  ]);
  return {
    ...READ_BY_MIGRATION,
    ...pick(data, SCENE_KEYS),
    name: textAt(data, "name"),
    ...Object.fromEntries(placeables),
    tokens: embed(place, "tokens", listAt(data, "tokens"), expandToken),
  };
}

/** A token finds its actor once that has been imported with its id kept. */
function expandToken(token: Data, place: Place): Data {
  allowOnly(token, TOKEN_KEYS);
  const actor = sourceAt(place.library, textAt(token, "from"), "Actor");
  const own = pick(token, TOKEN_KEYS.slice(1));
  const id = place.ids.at(-1);
  const delta = {
    _id: id,
    _key: `!${place.collection}.delta!${place.ids.join(".")}.${id}`,
    system: {},
    items: [],
    effects: [],
    flags: {},
  };
  return merge({ elevation: 0, flags: {} }, prototypeToken(actor.data), own, {
    actorId: idOf(actor.address),
    delta,
    _stats: undefined,
  });
}
