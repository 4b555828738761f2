/** Follows the static side of client/applications/apps/document-sheet-config.d.mts. */
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Doc } from "../host.ts";
import { ActiveEffectConfig } from "../sheets/active-effect-config.ts";
import { JournalEntrySheet } from "../sheets/journal-entry-sheet.ts";
import { RollTableSheet } from "../sheets/roll-table-sheet.ts";

type Sheet = typeof DocumentSheetV2;

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

interface Registration extends SheetOptions {
  id: string;
  documentName: string;
  sheet: Sheet;
}

const CORE_SHEETS: Record<string, Sheet> = {
  ActiveEffect: ActiveEffectConfig,
  JournalEntry: JournalEntrySheet,
  RollTable: RollTableSheet,
};

let registered: Registration[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    scope: string,
    sheet: Sheet,
    options: SheetOptions = {},
  ): void {
    if (!(sheet.prototype instanceof DocumentSheetV2))
      throw new Error(`${sheet.name} is not a DocumentSheetV2.`);
    const id = `${scope}.${sheet.name}`;
    if (registered.some((other) => other.id === id && other.sheet !== sheet)) {
      throw new Error(`Two sheet classes are registered as "${id}". Does the build keep class names?`);
    }
    registered.push({ ...options, id, documentName, sheet });
  },

  unregisterSheet({ documentName }: { documentName: string }, scope: string, sheet: Sheet): void {
    const id = `${scope}.${sheet.name}`;
    registered = registered.filter((other) => other.id !== id || other.documentName !== documentName);
  },
};

/** The class behind `document.sheet`. As in version 14, actors and items have no sheet to fall back on. */
export function sheetClassFor({ documentName, type = "base" }: Pick<Doc, "documentName" | "type">): Sheet {
  const offered = registered.filter(
    (entry) => entry.documentName === documentName && (!entry.types?.length || entry.types.includes(type)),
  );
  const preferred = offered.findLast((entry) => entry.makeDefault);
  const sheet = preferred?.sheet ?? CORE_SHEETS[documentName] ?? offered.at(-1)?.sheet;
  if (!sheet) throw new Error(`No sheet is registered for the ${documentName} type "${type}".`);
  return sheet;
}
