import { fields } from "./fields.ts";

type Stored = Actor.Implementation | Item.Implementation;
export type DataField = foundry.data.fields.DataField.Any;

function childOf(field: DataField | undefined, key: string): DataField | undefined {
  if (field instanceof fields.ArrayField) return field.element as DataField;
  return field instanceof fields.SchemaField ? (field.fields as Record<string, DataField>)[key] : undefined;
}

/** A path may lead into a list, as "system.weaknesses.0.clue" does. */
export function fieldAt(document: Stored, path: string): DataField | undefined {
  const [first, ...rest] = path.split(".");
  const { schema } = document.system as { schema: DataField };
  return first === "system" ? rest.reduce(childOf, schema) : childOf(document.schema, path);
}

/** What is saved, before any effect or rule has changed it. */
export function storedAt(document: Stored, path: string): unknown {
  return foundry.utils.getProperty(document._source, path);
}

/** Tenths don't add up exactly in binary. */
const PRECISION = 1e6;

/** A stored number once "+5" or "-5" is typed. A blank or 0 counts as `usual`. */
export function afterCounting(stored: unknown, by: number, usual: number): number {
  return Math.round(((Number(stored) || usual) + by) * PRECISION) / PRECISION;
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function withValue(data: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(data))
    return data.map((row, index) => (`${index}` === key ? withValue(row, rest, value) : row));
  const record = data as Record<string, unknown>;
  return { ...record, [key]: withValue(record[key], rest, value) };
}

/** Foundry replaces a list whole, so a change inside one is sent as the whole list. */
export function changeAt(document: Stored, path: string, value: unknown): Record<string, unknown> {
  const [listPath = path] = path.split(/\.\d+(?:\.|$)/);
  const inside = path.split(".").slice(listPath.split(".").length);
  return { [listPath]: withValue(storedAt(document, listPath), inside, value) };
}
