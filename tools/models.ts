import { pathToFileURL } from "node:url";
import { commonApi } from "../table/common/index.ts";
import { HTMLField } from "../table/common/fields/index.ts";
import type { Data } from "./data.ts";
import { fromRoot } from "./files.ts";

/** The little that the build needs to know of a Foundry data field. */
export interface Field {
  fields?: Record<string, Field>;
  element?: Field;
}

export interface Model {
  new (source: Data, options?: { strict: boolean }): { toObject(): Data };
  schema: Field;
}

/** By document name, then by type. */
export type Models = Record<string, Record<string, Model>>;

/** The system's real data models, running on the practice table's data fields. */
export async function loadModels(): Promise<Models> {
  Object.assign(globalThis, { foundry: commonApi(13) });
  // Imported by URL because src/ is type-checked against Foundry's globals, which tools/ doesn't have.
  const loaded = (await import(pathToFileURL(fromRoot("src/data/index.ts")).href)) as { dataModels: Models };
  return loaded.dataModels;
}

export function isHtmlField(field: Field): boolean {
  return field instanceof HTMLField;
}

/** Types that a released world may still hold, which the server has to accept until they are migrated. */
const RETIRED_MESSAGE_TYPES = { attack: {}, ability: {} };

/** The manifest's list of types. Foundry sanitises only the HTML fields that it names. */
export function documentTypes(models: Models): Data {
  const types = mapModels(models, (model) => {
    const htmlFields = htmlPaths(model.schema, []);
    return htmlFields.length > 0 ? { htmlFields } : {};
  });
  return { ...types, ChatMessage: { ...types.ChatMessage, ...RETIRED_MESSAGE_TYPES } };
}

export function mapModels(models: Models, describe: (model: Model) => Data): Record<string, Data> {
  return Object.fromEntries(
    Object.entries(models).map(([name, types]) => [
      name,
      Object.fromEntries(Object.entries(types).map(([type, model]) => [type, describe(model)])),
    ]),
  );
}

function htmlPaths(field: Field, path: string[]): string[] {
  if (isHtmlField(field)) return [path.join(".")];
  if (field.element) return htmlPaths(field.element, [...path, "*"]);
  return Object.entries(field.fields ?? {}).flatMap(([key, child]) => htmlPaths(child, [...path, key]));
}
