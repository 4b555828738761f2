import { fields } from "../../../data/fields.ts";
import { isCreature, isItemOfType } from "../../../data/guards.ts";
import { warn } from "../../../notifications.ts";
import { clampHp } from "../../../rules/creature.ts";
import { defaultFlatDamage } from "../../../rules/dice.ts";
import { changeAt, fieldAt, type Field } from "../../../data/paths.ts";
import { edit, editList, itemAt, type SheetDocument } from "./stored.ts";

const HP = "system.hp.value";
const MAX_HP = "system.hp.max";
const LONGEST_QUOTE = 30;
/** Version 14 throws what it finds wrong when it validates strictly. */
const LENIENT = { strict: false, fallback: false };

/** An input, a select, a textarea or Foundry's rich text editor. */
type Control = HTMLElement & { value?: string; defaultValue?: string; checked?: boolean; type?: string };

/** Foundry would round or clamp a bad number in silence, so it is checked here first. */
function readNumber(text: string, field: foundry.data.fields.NumberField): number | null | undefined {
  if (text === "") return field.nullable ? null : undefined;
  if (!/^[+-]?\d*\.?\d+$/.test(text)) return undefined;
  const number = Number(text);
  const inRange = number >= (field.min ?? -Infinity) && number <= (field.max ?? Infinity);
  return inRange && (!field.integer || Number.isInteger(number)) ? number : undefined;
}

/** Undefined when the text is no value for that field. */
function read(document: SheetDocument, path: string, field: Field, text: string): unknown {
  if (field instanceof fields.ArrayField) {
    return [...new Set(text.split(",").map((word) => word.trim()))].filter(Boolean);
  }
  if (!(field instanceof fields.NumberField)) return field.validate(text, LENIENT) ? undefined : text;
  const digits = text.replace("−", "-");
  if (path === MAX_HP && digits === "") return 0;
  if (path === HP && isCreature(document)) {
    const { value, max } = document.system.hp;
    if (/^[+-]\d+$/.test(digits)) return clampHp(value + Number(digits), max);
    if (digits === "") return undefined;
  }
  return readNumber(digits, field);
}

function refuse(control: Control, field: Field, text: string): false {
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

/** Flat damage that nobody has set by hand follows the Damage die. */
function carriedAlong(document: SheetDocument, path: string, value: unknown): Record<string, unknown> {
  if (path !== "system.damageDie" || !isItemOfType(document, "weapon")) return {};
  const { damageDie, flatDamage } = document.system._source;
  const isDefault = flatDamage === defaultFlatDamage(damageDie);
  return isDefault ? { "system.flatDamage": defaultFlatDamage(Number(value)) } : {};
}

/**
 * Saves one control: by its `name` to the sheet's document, or by its `data-field` to the item whose row it is
 * in. Gives whether anything changed.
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
  const value = type === "checkbox" ? checked : read(document, path, field, typed.trim());
  if (value === undefined) return refuse(control, field, typed.trim());
  return edit(document, () => ({
    ...changeAt(document, path, value),
    ...carriedAlong(document, path, value),
  }));
}
