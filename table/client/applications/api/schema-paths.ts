import type { Doc, Field } from "../host.ts";

/** Whether an update with this dotted path would reach a field, and not be dropped in silence. */
export function isInSchema(document: Doc, path: string): boolean {
  const [first, ...rest] = path.split(".");
  const model = first === "system" ? document.system?.schema : undefined;
  return model ? reaches(model, rest) : reaches(document.schema, path.split("."));
}

function reaches(field: Field, [key, ...rest]: string[]): boolean {
  if (key === undefined) return true;
  if (!field.fields && !field.element)
    return isKind(field, "ObjectField") || isKind(field, "TypedSchemaField");
  const child = field.fields ? field.fields[key] : field.element;
  return child !== undefined && reaches(child, rest);
}

export function isKind(field: object, name: string): boolean {
  const parent = Object.getPrototypeOf(field) as object | null;
  return parent !== null && (parent.constructor.name === name || isKind(parent, name));
}
