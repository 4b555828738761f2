import { fields } from "../../../data/fields.ts";
import { createQueue } from "../../../queue.ts";

export type SheetDocument = Actor.Implementation | Item.Implementation;
export type Field = foundry.data.fields.DataField.Any;

function childOf(field: Field | undefined, key: string): Field | undefined {
  if (field instanceof fields.ArrayField) return field.element as Field;
  return field instanceof fields.SchemaField ? (field.fields as Record<string, Field>)[key] : undefined;
}

/** A path may lead into a list, as "system.weaknesses.0.clue" does. */
export function fieldAt(document: SheetDocument, path: string): Field | undefined {
  const [first, ...rest] = path.split(".");
  const { schema } = document.system as { schema: Field };
  return first === "system" ? rest.reduce(childOf, schema) : childOf(document.schema, path);
}

/** What is saved, before any effect or rule has changed it. */
export function storedAt(document: SheetDocument, path: string): unknown {
  return foundry.utils.getProperty(document._source, path);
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
export function changeAt(document: SheetDocument, path: string, value: unknown): Record<string, unknown> {
  const [listPath = path] = path.split(/\.\d+(?:\.|$)/);
  const inside = path.split(".").slice(listPath.split(".").length);
  return { [listPath]: withValue(storedAt(document, listPath), inside, value) };
}

// Each edit starts from what the one before it saved, however quickly they come.
const inOrder = createQueue();

/** Gives whether anything changed. */
export function edit(document: SheetDocument, changes: () => Record<string, unknown>): Promise<boolean> {
  const writable = document as unknown as { update(data: object): Promise<unknown> };
  return inOrder(async () => Boolean(await writable.update(foundry.utils.expandObject(changes()))));
}

export function editList(
  document: SheetDocument,
  path: string,
  change: (rows: unknown[]) => unknown[],
): Promise<boolean> {
  return edit(document, () => changeAt(document, path, change(listOf(storedAt(document, path)))));
}

/** The item whose row the element is in. */
export function itemAt(document: SheetDocument, element: Element): Item.Implementation | undefined {
  const id = element.closest("[data-item-id]")?.getAttribute("data-item-id");
  return id && document instanceof Actor ? document.items.get(id) : undefined;
}
