import { type Data, isData } from "../data.ts";
import { type Field, isHtmlField } from "../models.ts";
import type { Place } from "./document.ts";
import { resolveAddresses } from "./links.ts";
import { toHtml } from "./markdown.ts";

/** A document's whole `system`, defaults included. Throws if its data model would drop or change a value. */
export function systemData(place: Place, documentName: string, type: string, written: Data): Data {
  const types = place.library.models[documentName] ?? {};
  const model = types[type];
  if (!model) throw new Error(`type must be one of ${Object.keys(types).join(", ")}, not ${type}.`);

  const source = renderHtmlFields(model.schema, resolveAddresses(written, place.library), place.file) as Data;
  const cleaned = new model(structuredClone(source), { strict: true }).toObject();
  const faults = differences(source, cleaned, "system");
  if (faults.length > 0) throw new Error(faults.join(" "));
  return cleaned;
}

function renderHtmlFields(field: Field | undefined, value: unknown, file: string): unknown {
  if (!field) return value;
  if (typeof value === "string") return isHtmlField(field) ? toHtml(value, file) : value;
  if (Array.isArray(value)) return value.map((each) => renderHtmlFields(field.element, each, file));
  if (!isData(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, renderHtmlFields(field.fields?.[key] ?? field.element, each, file)]),
  );
}

function differences(written: unknown, cleaned: unknown, path: string): string[] {
  if (cleaned === undefined) return [`${path} is not in the data model.`];
  if (isData(written) && isData(cleaned)) {
    return Object.keys(written).flatMap((key) => differences(written[key], cleaned[key], `${path}.${key}`));
  }
  if (Array.isArray(written) && Array.isArray(cleaned) && written.length === cleaned.length) {
    return written.flatMap((each, index) => differences(each, cleaned[index], `${path}.${index}`));
  }
  // A YAML block ends in a line break, which a string field trims.
  if (written === cleaned || (typeof written === "string" && written.trim() === cleaned)) return [];
  return [`${path} is ${JSON.stringify(written)}, but would be stored as ${JSON.stringify(cleaned)}.`];
}
