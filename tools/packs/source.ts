import { parse } from "yaml";
import { type Data, isData } from "../data.ts";
import { filesUnder, inFile, readText } from "../files.ts";
import type { Pack } from "../manifest.ts";

/** One YAML file. */
export interface Source {
  pack: Pack;
  /** `PACK/SLUG`. */
  address: string;
  file: string;
  data: Data;
}

export function readSources(packs: Pack[], folder: string): Source[] {
  return filesUnder(folder)
    .filter((file) => !file.endsWith(".md"))
    .map((file) => inFile(file, () => readSource(packs, file, file.slice(folder.length + 1))));
}

function readSource(packs: Pack[], file: string, name: string): Source {
  const [, address, packName] = /^(([^/]+)\/[a-z0-9-]+)\.yaml$/.exec(name) ?? [];
  if (!address) throw new Error("name it PACK/SLUG.yaml, with a slug of small letters, digits and hyphens.");
  const pack = packs.find((each) => each.name === packName);
  if (!pack) throw new Error(`system.json has no pack named ${packName}.`);
  const data: unknown = parse(readText(file));
  if (!isData(data)) throw new Error("it must hold one document, as a mapping.");
  return { pack, address, file, data };
}

export function allowOnly(data: Data, keys: readonly string[]): void {
  const unknown = Object.keys(data).filter((key) => !keys.includes(key));
  if (unknown.length > 0) throw new Error(`unknown key ${unknown.join(", ")}. Use ${keys.join(", ")}.`);
}

export function pick(data: Data, keys: readonly string[]): Data {
  return Object.fromEntries(Object.entries(data).filter(([key]) => keys.includes(key)));
}

export function textAt(data: Data, key: string): string {
  const value = data[key];
  if (typeof value !== "string" || value.trim() === "") throw new Error(`${key} must be some text.`);
  return value;
}

export function optionalTextAt(data: Data, key: string): string | undefined {
  return data[key] === undefined ? undefined : textAt(data, key);
}

export function dataAt(data: Data, key: string): Data {
  const value = data[key] ?? {};
  if (!isData(value)) throw new Error(`${key} must be a mapping.`);
  return value;
}

/** A list of mappings. With `shorthand`, a bare string stands for a mapping with that one key. */
export function listAt(data: Data, key: string, shorthand?: string): Data[] {
  const list = data[key] ?? [];
  if (!Array.isArray(list)) throw new Error(`${key} must be a list.`);
  return list.map((entry: unknown, index) => {
    if (shorthand && typeof entry === "string") return { [shorthand]: entry };
    if (!isData(entry)) throw new Error(`${key}.${index} must be a mapping.`);
    return entry;
  });
}
