import { t } from "../../../i18n.ts";
import { storedAt } from "../../../data/paths.ts";
import type { SheetDocument } from "../editing/stored.ts";

export async function richText(document: SheetDocument, key: "description" | "notes"): Promise<object> {
  const name = `system.${key}`;
  const value = String(storedAt(document, name));
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, {
    relativeTo: document,
    secrets: document.isOwner,
    rollData: document.getRollData(),
  });
  return { name, label: t(`Sheet.Field.${key}`), value, html };
}
