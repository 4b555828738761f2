import { fields } from "../../data/fields.ts";
import { t } from "../../i18n.ts";
import { dieName } from "./explain.ts";
import { fieldAt, listOf, storedAt, type DataField } from "../../data/paths.ts";
import type { SheetDocument } from "./sheet-document.ts";

/** `words` is a list typed with commas, `flags` a list ticked from its choices, `rows` a list of fields. */
type Kind = "number" | "text" | "prose" | "choice" | "toggle" | "words" | "flags" | "rows";

export interface FieldView {
  kind: Kind;
  name: string;
  label: string;
  hint: string;
  value: unknown;
  placeholder?: string | number;
  /** How many columns of the grid it takes. */
  span?: number;
  /** Its heading says what it is already. */
  unlabelled?: boolean;
  options?: { value: string; label: string; chosen: boolean }[];
  /** Why what was last typed or chosen here was refused. */
  problem?: string;
  suggestions?: readonly string[];
  rows?: FieldView[][];
}

/** Where the names of a field's choices are. Any other field's choices are dice. */
const CHOICE_NAMES: Record<string, string> = {
  size: "Size.*",
  stance: "Sheet.Stance.*",
  properties: "Sheet.Property.*",
  kind: "Sheet.GearKind.*",
  key: "Sheet.Rule.*",
  "weaknesses-kind": "Checklist.Weakness.*",
  "environment-kinds": "Checklist.Environment.*",
  "dungeon-kinds": "Checklist.Dungeon.*",
  "threats-kinds": "Checklist.Threat.*",
};

export function choiceName(key: string, choice: string): string {
  const pattern = CHOICE_NAMES[key];
  if (!pattern) return dieName(Number(choice));
  return t(choice ? pattern.replace("*", choice) : "Sheet.None");
}

function choicesOf(field: DataField | undefined): string[] {
  if (field instanceof fields.ArrayField) return choicesOf(field.element as DataField);
  if (!(field instanceof fields.StringField || field instanceof fields.NumberField)) return [];
  const choices = listOf(field.choices).map(String);
  return choices.length && field instanceof fields.StringField && field.blank ? ["", ...choices] : choices;
}

function kindOf(field: DataField | undefined): Kind {
  const hasChoices = choicesOf(field).length > 0;
  if (field instanceof fields.ArrayField) return hasChoices ? "flags" : "words";
  if (field instanceof fields.BooleanField) return "toggle";
  if (hasChoices) return "choice";
  return field instanceof fields.NumberField ? "number" : "text";
}

/**
 * A control for the stored value at `path`, under `system`. Its kind and choices come from the schema, and its
 * words from Sheet.Field and Sheet.Hint, where "weaknesses.0.clue" is "weaknesses-clue".
 */
export function fieldView(document: SheetDocument, path: string, own: Partial<FieldView> = {}): FieldView {
  const name = `system.${path}`;
  const key = path.replaceAll(/\.\d+/g, "").replaceAll(".", "-");
  const field = fieldAt(document, name);
  const stored = storedAt(document, name);
  const chosen = [stored].flat().map(String);
  return {
    kind: kindOf(field),
    name,
    label: own.label ?? t(`Sheet.Field.${key}`),
    hint: game.i18n.has(`PENNETRA.Sheet.Hint.${key}`) ? t(`Sheet.Hint.${key}`) : "",
    value: Array.isArray(stored) ? chosen.join(", ") : stored,
    options: choicesOf(field).map((value) => ({
      value,
      label: choiceName(key, value),
      chosen: chosen.includes(value),
    })),
    ...own,
  };
}

/** A list whose rows can be added and removed. `row` gives the controls for the entry at a path. */
export function rowsView(
  document: SheetDocument,
  path: string,
  row: (rowPath: string, index: number) => FieldView[],
): FieldView {
  const rows = listOf(storedAt(document, `system.${path}`)).map((_, index) => row(`${path}.${index}`, index));
  return fieldView(document, path, { kind: "rows", rows });
}

export function typedDrView(document: SheetDocument): FieldView {
  return rowsView(document, "drVersus", (row) => [
    fieldView(document, `${row}.type`, { span: 2 }),
    fieldView(document, `${row}.dr`, { span: 2 }),
  ]);
}
