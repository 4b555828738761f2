import type { Data } from "./data.ts";
import { filesUnder, readText } from "./files.ts";
import { readManifest } from "./manifest.ts";
import { documentTypes, loadModels, mapModels } from "./models.ts";
import { idOf } from "./packs/ids.ts";

/** The id of each pack source whose address, such as "weapons/sword", is a string somewhere in src/. */
function packedIds(): Data {
  const code = filesUnder("src")
    .filter((file) => file.endsWith(".ts"))
    .map(readText)
    .join("");
  const addresses = filesUnder("packs").flatMap((file) => /^packs\/(.+)\.yaml$/.exec(file)?.[1] ?? []);
  const named = addresses.filter((address) => code.includes(`"${address}"`)).sort();
  return Object.fromEntries(named.map((address) => [address, idOf(address)]));
}

/** What the committed files that follow the data models and the packs should hold, by file name. */
export async function generatedFiles(): Promise<Record<string, Data>> {
  const models = await loadModels();
  const { Actor = {}, Item = {} } = models;
  const defaults = mapModels({ Actor, Item }, (model) => new model({}).toObject());
  const template = Object.entries(defaults).map(([name, types]) => [
    name,
    { types: Object.keys(types), ...types },
  ]);
  return {
    "template.json": Object.fromEntries(template),
    "system.json": { ...readManifest(), documentTypes: documentTypes(models) },
    "src/packed-ids.json": packedIds(),
  };
}
