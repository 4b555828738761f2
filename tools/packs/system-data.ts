import { type Data, isData } from "../data.ts";
import { type Field, isHtmlField } from "../models.ts";
import { checkUnchanged } from "./checks.ts";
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
  checkUnchanged({ system: source }, { system: cleaned });
  return cleaned;
}

function renderHtmlFields(field: Field | undefined, value: unknown, file: string): unknown {
  if (!field) return value;
  if (typeof value === "string") return isHtmlField(field) ? toHtml(value, file) : value;
  if (Array.isArray(value)) return value.map((each) => renderHtmlFields(field.element, each, file));
  if (!isData(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      key,
      renderHtmlFields(field.fields?.[key] ?? field.element, each, file),
    ]),
  );
}
