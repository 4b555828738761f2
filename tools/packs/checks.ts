import { validateDocument } from "../../table/common/index.ts";
import { type Data, isData } from "../data.ts";
import type { Models } from "../models.ts";

interface Difference {
  path: string;
  written: unknown;
  stored: unknown;
}

/** Foundry drops unknown keys and clamps numbers in silence. In a pack, either is a mistake. */
export function checkUnchanged(written: Data, cleaned: Data): void {
  refuse(differences(written, cleaned, []));
}

/** Checks the fields that are Foundry's own. The practice table knows only some, so the rest are let through. */
export function checkDocument(documentName: string, document: Data, dataModels: Models): void {
  const cleaned = validateDocument(documentName, document, { dataModels });
  refuse(differences(document, cleaned, []).filter(({ stored }) => stored !== undefined));
}

function refuse(found: Difference[]): void {
  const faults = found.map(({ path, written, stored }) =>
    stored === undefined
      ? `${path} is not in the data model.`
      : `${path} is ${JSON.stringify(written)}, but would be stored as ${JSON.stringify(stored)}.`,
  );
  if (faults.length > 0) throw new Error(faults.join(" "));
}

function differences(written: unknown, stored: unknown, path: string[]): Difference[] {
  if (isData(written) && isData(stored)) {
    return Object.keys(written).flatMap((key) => differences(written[key], stored[key], [...path, key]));
  }
  if (Array.isArray(written) && Array.isArray(stored) && written.length === stored.length) {
    return written.flatMap((each, index) => differences(each, stored[index], [...path, String(index)]));
  }
  // A YAML block ends in a line break, which a string field trims.
  const same =
    written === undefined || written === stored || (typeof written === "string" && written.trim() === stored);
  return same ? [] : [{ path: path.join("."), written, stored }];
}
