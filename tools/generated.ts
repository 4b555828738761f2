import type { Data } from "./data.ts";
import { readManifest } from "./manifest.ts";
import { documentTypes, loadModels, mapModels } from "./models.ts";

/** What the committed files that follow the data models should hold, by file name. */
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
  };
}
