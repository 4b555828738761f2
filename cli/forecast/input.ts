import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { MAX_COMBATANTS } from "../../src/rules/forecast/encounter.ts";
import type { Manifest } from "../../table/common/wire.ts";
import { readPacks } from "../../table/server/packs.ts";
import { isData, type Data } from "../../tools/data.ts";
import { decode, readBytes } from "../convert-input.ts";
import { built } from "../paths.ts";

const MOST_SUGGESTIONS = 8;

export function readBuilt(file: string): unknown {
  return JSON.parse(readFileSync(path.join(built("system"), file), "utf8"));
}

let compendium: Promise<Data[]> | undefined;

function packActors(): Promise<Data[]> {
  const manifest = readBuilt("system.json") as Manifest;
  const packs = (manifest.packs ?? []).filter(({ type }) => type === "Actor");
  return (compendium ??= readPacks(built("system"), { ...manifest, packs }).then((read) =>
    read.flatMap(({ documents }) => documents),
  ));
}

function plain(name: unknown): string {
  return String(name).toLowerCase().replaceAll("’", "'").replaceAll(/\s+/g, " ").trim();
}

function isReadyMade({ items, system }: Data, name: string): boolean {
  const classes = (items as Data[]).filter(({ type }) => type === "class");
  return isData(system) && !system.hireling && classes.length === 1 && plain(classes[0]?.name) === name;
}

/** By its own name, or a ready-made character by its one class. */
async function packActor(wanted: string): Promise<Data> {
  const [actors, name] = [await packActors(), plain(wanted)];
  const ofClass = actors.filter((actor) => isReadyMade(actor, name));
  const found = actors.find((actor) => plain(actor.name) === name) ?? (ofClass.length === 1 && ofClass[0]);
  if (found) return found;
  const stem = name.replace(/s$/, "");
  const near = [...ofClass, ...actors.filter((actor) => plain(actor.name).includes(stem))];
  const names = near.slice(0, MOST_SUGGESTIONS).map((actor) => `"${String(actor.name)}"`);
  const hint = names.length > 0 ? ` Did you mean ${names.join(" or ")}?` : "";
  throw new Error(`"${wanted}" is neither an actor in the compendiums nor a file.${hint}`);
}

async function fileActor(file: string): Promise<Data> {
  const bytes = await readBytes(file);
  if (!bytes) throw new Error(`${file} is too large to be an actor.`);
  const text = decode(bytes);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new Error(`${file} is not JSON: ${(error as Error).message}`, { cause: error });
  }
  if (!isData(data)) throw new Error(`${file} must hold one actor, as a JSON object.`);
  return data;
}

function isFile(source: string): boolean {
  const looksLikeOne = source === "-" || /\.json$|[/\\]/i.test(source);
  return looksLikeOne || (existsSync(source) && !statSync(source).isDirectory());
}

/** Reads "Ghoul", "3 Ghoul" or "2 hero.json". A file's own name may start with a number. */
export async function readEntry(entry: string): Promise<{ count: number; source: string; data: Data }> {
  const counted = existsSync(entry) ? null : /^\s*([-+]?[\d.]+)\s*[x×]?\s+(\S.*)$/.exec(entry);
  const [count, source] = [Number(counted?.[1] ?? 1), (counted?.[2] ?? entry).trim()];
  if (!source) throw new Error("Name an actor in the compendiums, or a JSON file.");
  if (!Number.isInteger(count) || count < 1 || count > MAX_COMBATANTS)
    throw new Error(`The count in "${entry}" must be a whole number from 1 to ${MAX_COMBATANTS}.`);
  return { count, source, data: await (isFile(source) ? fileActor(source) : packActor(source)) };
}
