/** Fields that many documents have. Follows common/data/fields.d.mts. */
import * as fields from "../fields/index.ts";
import type { Schema } from "../fields/schema.ts";
import { runtime } from "../runtime.ts";
import { type Data, isValidId } from "../utils/index.ts";
import { CORE_TYPES } from "./names.ts";

export const text = (options: Data = {}): fields.StringField =>
  new fields.StringField({ required: true, ...options });
export const optionalText = (): fields.StringField => text({ nullable: true, blank: false, initial: null });
export const name = (): fields.StringField => text({ blank: false });
export const flag = (initial = false): fields.BooleanField => new fields.BooleanField({ initial });
export const group = (schema: Schema, options: Data = {}): fields.SchemaField =>
  new fields.SchemaField(schema, options);

export function number(initial: number | null, options: Data = {}): fields.NumberField {
  return new fields.NumberField({ required: true, nullable: initial === null, initial, ...options });
}

export function integer(initial: number | null, options: Data = {}): fields.NumberField {
  return number(initial, { integer: true, ...options });
}

export function image(initial: unknown = null, categories = ["IMAGE"]): fields.FilePathField {
  return new fields.FilePathField({ categories, initial });
}

/** A document's picture. Its class may choose the default, by type. */
export function artwork(documentName: string, fallback: string): fields.FilePathField {
  return image((source: Data) => {
    const model = runtime.classFor(documentName) as { getDefaultArtwork?(source: Data): { img: string } };
    return model.getDefaultArtwork?.(source).img ?? fallback;
  });
}

export function link(documentName: string, options: Data = {}): fields.ForeignDocumentField {
  return new fields.ForeignDocumentField({ documentName }, options);
}

export function children(documentName: string): fields.EmbeddedCollectionField {
  return new fields.EmbeddedCollectionField({ documentName });
}

export function subtype(documentName: string, initial?: string): fields.StringField {
  const choices = (): string[] => [...(CORE_TYPES[documentName] ?? []), ...runtime.typesOf(documentName)];
  return text({ blank: false, initial, choices });
}

export function typed(documentName: string, initial?: string): Schema {
  return { type: subtype(documentName, initial), system: new fields.TypeDataField({ documentName }) };
}

export function ownership(level = 0): fields.ObjectField {
  const validate = (levels: Data): boolean =>
    Object.entries(levels).every(
      ([id, value]) => (id === "default" || isValidId(id)) && [-1, 0, 1, 2, 3].includes(value as number),
    );
  return new fields.ObjectField({ initial: { default: level }, validate });
}

export function identity(): Schema {
  return { _id: new fields.DocumentIdField(), flags: new fields.ObjectField() };
}

export function tracked(): Schema {
  const _stats = group({
    coreVersion: optionalText(),
    systemId: optionalText(),
    systemVersion: optionalText(),
    createdTime: number(null),
    modifiedTime: number(null),
    lastModifiedBy: link("User", { idOnly: true }),
    compendiumSource: new fields.DocumentUUIDField(),
    duplicateSource: new fields.DocumentUUIDField(),
  });
  return { ...identity(), _stats };
}

/** What every document in a sidebar directory has. */
export function filed(): Schema {
  return { ...tracked(), name: name(), folder: link("Folder"), sort: integer(0), ownership: ownership() };
}
