import type { Data } from "../data.ts";
import { inFile, SYSTEM_URL } from "../files.ts";
import { pictureUrl, type Picture } from "../icons/mentions.ts";
import type { Models } from "../models.ts";
import { idOf, slugOf } from "./ids.ts";
import type { Targets } from "./links.ts";
import { optionalTextAt, type Source } from "./source.ts";

/** What every document is expanded against. */
export interface Library {
  models: Models;
  sources: Map<string, Source>;
  targets: Targets;
  stats: Data;
}

/** Where a document stands: its address, and its key in the pack's database. */
export interface Place {
  library: Library;
  file: string;
  address: string;
  collection: string;
  ids: string[];
}

export const SORT_STEP = 100_000;

export function identity({ collection, ids, library }: Place): Data {
  return { _id: ids.at(-1), _key: `!${collection}!${ids.join(".")}`, _stats: library.stats };
}

/**
 * Expands embedded documents. Each is addressed `PARENT#NAME`, so that reordering them changes no id.
 * Those without a name are addressed by their collection and position.
 */
export function embed(
  parent: Place,
  collection: string,
  entries: Data[],
  expand: (entry: Data, place: Place, index: number) => Data,
): Data[] {
  const taken = new Set<string>();
  return entries.map((entry, index) => {
    const name = typeof entry.name === "string" ? slugOf(entry.name) : `${collection}-${index + 1}`;
    let slug = name;
    for (let copy = 2; taken.has(slug); copy++) slug = `${name}-${copy}`;
    taken.add(slug);

    const address = `${parent.address}#${slug}`;
    const ids = [...parent.ids, idOf(address)];
    const place = { ...parent, address, ids, collection: `${parent.collection}.${collection}` };
    return inFile(`${collection} (${slug})`, () => ({ ...identity(place), ...expand(entry, place, index) }));
  });
}

export function sourceAt({ sources }: Library, address: string, type: string): Source {
  const source = sources.get(address);
  if (source?.pack.type !== type) throw new Error(`there is no ${type} at ${address}.`);
  return source;
}

export const PICTURE_KEYS = ["icon", "color", "img"] as const;

/** The path of a document's picture, from `icon` and `color` or from a ready `img`. */
export function pictureOf(data: Data, shape: Picture["shape"], defaultColor?: string): string | undefined {
  const name = optionalTextAt(data, "icon");
  const color = optionalTextAt(data, "color")?.toLowerCase() ?? defaultColor;
  if (name && !/^[a-z0-9-]+$/.test(name)) throw new Error(`${name} is not the name of an icon.`);
  if (color && !/^#[0-9a-f]{6}$/.test(color)) throw new Error(`color must be like "#9c2f28", not ${color}.`);
  const img = optionalTextAt(data, "img");
  // Only our own images can be checked to exist.
  if (img && !img.startsWith(`${SYSTEM_URL}/`))
    throw new Error(`img must be under ${SYSTEM_URL}/, not ${img}.`);
  return img ?? (name && pictureUrl({ shape, name, color }));
}

export function requirePicture(data: Data, shape: Picture["shape"], defaultColor?: string): string {
  const picture = pictureOf(data, shape, defaultColor);
  if (!picture) throw new Error("it needs an icon or an img.");
  return picture;
}
