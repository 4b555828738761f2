import { rmSync } from "node:fs";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { CACHE, filesUnder, fromRoot, readText, SYSTEM, writeJson } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { loadModels } from "../models.ts";
import { expandSources } from "./expand.ts";
import { readSources } from "./source.ts";

export async function buildPacks(): Promise<void> {
  const manifest = readManifest();
  const sources = readSources(manifest.packs, "packs");
  for (const [address, document] of expandSources(sources, await loadModels(), manifest)) {
    writeJson(`${CACHE}/packs/${address}.json`, document);
  }
  for (const name of new Set(sources.map((source) => source.pack.name))) {
    await compile(`${CACHE}/packs/${name}`, `${SYSTEM}/packs/${name}`);
  }
}

/** Compiles a folder of whole documents, and reads the pack back: the compiler skips bad files in silence. */
export async function compile(documents: string, pack: string): Promise<void> {
  await compilePack(fromRoot(documents), fromRoot(pack));

  const database = new ClassicLevel(fromRoot(pack));
  const stored = await database.keys().all();
  await database.close();
  const written = filesUnder(documents).flatMap((file) => readText(file).match(/^\s*"_id": /gm) ?? []);
  if (stored.length !== written.length) {
    throw new Error(`${pack} reads back ${stored.length} documents, but ${written.length} went in.`);
  }
  // LevelDB's own diary has times in it, which would make every zip differ.
  for (const name of ["LOCK", "LOG", "LOG.old"]) rmSync(fromRoot(`${pack}/${name}`), { force: true });
}
