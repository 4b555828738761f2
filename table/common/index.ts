/** The part of Foundry's API that runs without a browser. The build checks pack documents with it. */
import { CONST } from "./constants.ts";
import { DataModel } from "./data-model.ts";
import { Document } from "./document.ts";
import { ActiveEffectTypeDataModel } from "./documents/effect-schema.ts";
import { EMBEDDED } from "./documents/names.ts";
import * as fields from "./fields/index.ts";
import { Color } from "./fields/strings.ts";
import { type Generation, runtime } from "./runtime.ts";
import { strict } from "./strict.ts";
import { TypeDataModel } from "./type-data-model.ts";
import * as utils from "./utils/index.ts";
import { ForcedDeletion, ForcedReplacement } from "./utils/operators.ts";

const {
  applyChanges: _apply,
  asData,
  asDataList,
  isValidId: _valid,
  isPlainObject: _plain,
  parseUuid: _parse,
  ...publicUtils
} = utils;

export interface CommonApi {
  data: { fields: typeof fields };
  abstract: { DataModel: typeof DataModel; TypeDataModel: typeof TypeDataModel; Document: typeof Document };
  utils: typeof publicUtils;
  CONST: typeof CONST;
}

export function commonApi(generation: Generation): CommonApi {
  runtime.generation = generation;
  const newer =
    generation >= 14 ? { ActiveEffectTypeDataModel, operators: { ForcedDeletion, ForcedReplacement } } : {};
  return {
    data: strict("foundry.data", { fields: strict("foundry.data.fields", { ...fields }), ...newer }),
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel, Document }),
    utils: strict("foundry.utils", { ...publicUtils, Color }),
    CONST,
  };
}

/** The model that Foundry itself registers for a type. */
export function coreModelFor(documentName: string): typeof DataModel | undefined {
  return documentName === "ActiveEffect" && runtime.generation >= 14 ? ActiveEffectTypeDataModel : undefined;
}

const plainClasses = new Map<string, typeof Document>();

function plainClass(name: string): typeof Document {
  const known =
    plainClasses.get(name) ??
    class extends Document {
      static override documentName = name;
    };
  plainClasses.set(name, Object.defineProperty(known, "name", { value: name }));
  return known;
}

function assertValidTree(documentName: string, source: utils.Data): void {
  plainClass(documentName).assertValid(source);
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    for (const child of asDataList(source[field])) assertValidTree(childName, child);
  }
}

/** Returns the document's cleaned source with every default filled in. Throws if it, or a child, is invalid. */
export function validateDocument(
  documentName: string,
  data: utils.Data,
  { dataModels }: { dataModels: Record<string, Record<string, unknown>> },
): utils.Data {
  runtime.modelFor = (name, type) =>
    (asData(dataModels[name])[type] as typeof DataModel | undefined) ?? coreModelFor(name);
  runtime.typesOf = (name) => Object.keys(dataModels[name] ?? {});
  runtime.classFor = plainClass;
  const model = plainClass(documentName);
  const source = model.cleanData(model.migrateData(utils.deepClone(data)));
  assertValidTree(documentName, source);
  return source;
}
