/** Follows registerSheet in client/applications/apps/document-sheet-config.d.mts. */
import type { Data } from "../../common/utils/index.ts";
import { configOf, type Renderable } from "./globals.ts";

export type SheetClass = new (options: never) => object;

export interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
  label?: string;
}

export interface SheetRegistration {
  id: string;
  cls: SheetClass;
  default: boolean;
  label: string;
}

interface SheetOwner {
  documentName: string;
}

/** Sheets registered without types serve every type. */
const EVERY_TYPE = "*";

export function registerSheet(
  owner: SheetOwner,
  scope: string,
  cls: SheetClass,
  options: SheetOptions = {},
): void {
  const id = `${scope}.${cls.name}`;
  if (!/^[A-Z]\w{2,}$/.test(cls.name))
    throw new Error(`The sheet id "${id}" is stored, so keep class names when bundling.`);
  for (const type of options.types ?? [EVERY_TYPE]) {
    const sheets = (configOf(owner.documentName).sheetClasses[type] ??= {});
    sheets[id] = { id, cls, default: options.makeDefault ?? false, label: options.label ?? id };
  }
}

export function unregisterSheet(
  owner: SheetOwner,
  scope: string,
  cls: SheetClass,
  { types }: SheetOptions = {},
): void {
  const { sheetClasses } = configOf(owner.documentName);
  for (const type of types ?? Object.keys(sheetClasses)) delete sheetClasses[type]?.[`${scope}.${cls.name}`];
}

export function createSheet(document: SheetOwner & { _source: Data }): Renderable {
  const { sheetClasses } = configOf(document.documentName);
  const type = typeof document._source.type === "string" ? document._source.type : "base";
  const sheets = Object.values({ ...sheetClasses[EVERY_TYPE], ...sheetClasses[type] });
  const sheet = sheets.findLast((each) => each.default) ?? sheets.at(-1);
  if (!sheet) throw new Error(`No sheet is registered for the ${type} type of ${document.documentName}.`);
  return new sheet.cls({ document } as never) as Renderable;
}
