import { fields, fits } from "../../../data/fields.ts";
import { isCreature } from "../../../data/guards.ts";
import { warn } from "../../../notifications.ts";
import { askWriter } from "../../../play/card/requests.ts";
import { changeHp } from "../../../play/change-hp.ts";
import { afterCounting, changeAt, fieldAt, storedAt, type DataField } from "../../../data/paths.ts";
import { edit, editList, itemAt, type SheetDocument } from "../../common/sheet-document.ts";

const HP = "system.hp.value";
const MAX_HP = "system.hp.max";
const LONGEST_QUOTE = 30;
/** Version 14 throws what it finds wrong when it validates strictly. */
const LENIENT = { strict: false, fallback: false };

/** An input, a select, a textarea or Foundry's rich text editor. */
type Control = HTMLElement & { value?: string; defaultValue?: string; checked?: boolean; type?: string };

function readNumber(text: string, field: foundry.data.fields.NumberField): number | null | undefined {
  if (text === "") return field.nullable ? null : undefined;
  if (!/^[+-]?\d*\.?\d+$/.test(text)) return undefined;
  const number = Number(text);
  return fits(field, number) ? number : undefined;
}

/** Undefined when the text is no value for that field. */
function read(path: string, field: DataField, text: string): unknown {
  if (field instanceof fields.ArrayField) {
    return [...new Set(text.split(",").map((word) => word.trim()))].filter(Boolean);
  }
  if (!(field instanceof fields.NumberField)) return field.validate(text, LENIENT) ? undefined : text;
  const digits = text.replace("−", "-");
  if (path === MAX_HP && digits === "") return 0;
  if (path === HP && digits === "") return undefined;
  return readNumber(digits, field);
}

function refuse(control: Control, field: DataField, text: string): false {
  const typed = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  const about = { field: control.ariaLabel ?? "", typed };
  if (field instanceof fields.NumberField) {
    const limits = { min: field.min ?? 0, max: field.max ?? 0 };
    warn(field.integer ? "Sheet.Refused.whole" : "Sheet.Refused.number", { ...about, ...limits });
  } else
    warn(text ? "Sheet.Refused.text" : "Sheet.Refused.blank", {
      ...about,
      hint: control.dataset.tooltipText ?? "",
    });
  return false;
}

/** "+5" adds, except where the number itself has a sign, as a bonus does. */
function isCount(field: foundry.data.fields.NumberField, text: string): boolean {
  return (field.min ?? -1) >= 0 && /^[+−-]\s*\d*\.?\d+$/.test(text);
}

async function countOn(
  document: SheetDocument,
  path: string,
  field: foundry.data.fields.NumberField,
  control: Control,
): Promise<boolean> {
  const by = Number(control.value?.replace("−", "-").replaceAll(/\s/g, ""));
  if (path === HP && isCreature(document)) {
    if (!Number.isInteger(by)) return refuse(control, field, control.value ?? "");
    await changeHp(document, -by);
    return false;
  }
  const stored = storedAt(document, path);
  // A blank field uses the rules' value, which is shown as its placeholder. "+5" adds to that value.
  const usual = (stored === null || path === MAX_HP ? Number(control.getAttribute("placeholder")) : 0) || 0;
  const value = afterCounting(stored, by, usual);
  if (!fits(field, value)) return refuse(control, field, "");
  // A level is set, and not added to, so two users who both type "+1" at once raise it by one.
  if (document.type === "class" && path === "system.level") return edit(document, () => ({ [path]: value }));
  await askWriter("count", { document: document.uuid ?? "", path, by, usual }, [document]);
  return false;
}

/**
 * Saves one control: by its `name` to the sheet's document, or by its `data-field` to the item whose row it is
 * in. Gives whether the sheet will render again by itself.
 */
export async function saveControl(owner: SheetDocument, control: Control): Promise<boolean> {
  const document = control.dataset.field ? itemAt(owner, control) : owner;
  const path = control.dataset.field ?? control.getAttribute("name") ?? "";
  const field = document && fieldAt(document, path);
  if (!document || !field) return false;

  const { value: typed = "", checked, type } = control;
  if (type === "checkbox" && field instanceof fields.ArrayField) {
    return editList(document, path, (rows) => [
      ...rows.filter((row) => row !== typed),
      ...(checked ? [typed] : []),
    ]);
  }
  // It no longer holds unsaved typing, so the next render may overwrite it.
  if (control.matches("textarea, [type=text]")) control.defaultValue = typed;
  if (field instanceof fields.NumberField && isCount(field, typed.trim()))
    return countOn(document, path, field, control);
  const value = type === "checkbox" ? checked : read(path, field, typed.trim());
  if (value === undefined) return refuse(control, field, typed.trim());
  return edit(document, () => changeAt(document, path, value));
}
