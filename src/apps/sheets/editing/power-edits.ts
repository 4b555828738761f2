import { storedPowers } from "../../../data/item/powers.ts";
import { t } from "../../../i18n.ts";
import { warn } from "../../../notifications.ts";
import { listOf } from "../../../data/paths.ts";
import { isPreset, PRESETS } from "../../../rules/powers/presets.ts";
import type { RefusedEdit } from "../../power-form/controls.ts";
import { editPower, type PowerEdit, type PowerSource } from "../../power-form/edits.ts";
import { editFrom, refusalOf } from "../../power-form/input.ts";
import { confirmDelete } from "./confirm-delete.ts";
import { editList } from "../../common/sheet-document.ts";

/** By the index of the power. They belong to one open sheet. */
export type Refusals = Map<number, RefusedEdit>;

export interface PowersSheet {
  document: Item.Implementation;
  refusals: Refusals;
  render(): Promise<unknown>;
}

/**
 * The current index of a row that the user clicked, since another row may have been removed meanwhile. −1 when
 * it is gone.
 */
function placeNow(seen: readonly unknown[], now: readonly unknown[], place: number): number {
  if (now.length >= seen.length) return place;
  return now.findIndex((row) => JSON.stringify(row) === JSON.stringify(seen[place]));
}

/** The edit, aimed at where its effect is now. */
function reaimed(edit: PowerEdit, seen: PowerSource | undefined, now: PowerSource): PowerEdit | null {
  if (edit.action === "addEffect") return edit;
  const [first, second, ...rest] = edit.action === "set" ? edit.field.split(".") : ["effects", edit.place];
  if (first !== "effects") return edit;
  const place = placeNow(listOf(seen?.effects), listOf(now.effects), Number(second));
  if (place < 0) return null;
  return edit.action === "set" ? { ...edit, field: [first, place, ...rest].join(".") } : { ...edit, place };
}

async function changePowers(
  sheet: PowersSheet,
  change: (powers: PowerSource[]) => PowerSource[],
): Promise<void> {
  const item = sheet.document;
  if (!(await editList(item, "system.powers", () => change(storedPowers(item))))) await sheet.render();
}

function withEdit(
  { refusals }: PowersSheet,
  powers: PowerSource[],
  index: number,
  edit: PowerEdit,
): PowerSource[] {
  const outcome = editPower(powers[index] ?? {}, edit);
  if ("stored" in outcome) {
    refusals.delete(index);
    return powers.with(index, outcome.stored);
  }
  refusals.set(index, refusalOf(edit, outcome.problem));
  return powers;
}

function addPreset(sheet: PowersSheet, preset: string): Promise<void> | undefined {
  if (!isPreset(preset)) return undefined;
  // The first power of an ability or a potion takes the item's name, unless it has one of its own.
  const lendsName = ["ability", "gear"].includes(sheet.document.type);
  return changePowers(sheet, (powers) => {
    const isNamed = preset !== "blank" && !(lendsName && powers.length === 0);
    const name = isNamed && { name: t(`PowerForm.Preset.${preset}`) };
    return [...powers, { ...name, ...structuredClone(PRESETS[preset]) }];
  });
}

/** For any changed control or pressed button on the Powers tab. */
export async function editPowers(sheet: PowersSheet, element: HTMLElement): Promise<void> {
  const { preset, edit: button } = element.dataset;
  if (preset) return addPreset(sheet, preset);
  const seen = storedPowers(sheet.document);
  const { index = "", name = "" } = element.closest<HTMLElement>("[data-index]")?.dataset ?? {};
  const indexIn = (powers: PowerSource[]): number => placeNow(seen, powers, Number(index));

  if (button === "delete") {
    const remove = (): Promise<void> => {
      sheet.refusals.clear();
      return changePowers(sheet, (powers) => powers.filter((_, place) => place !== indexIn(powers)));
    };
    return confirmDelete({ name, delete: remove });
  }
  const asked: PowerEdit | null =
    button === "reset"
      ? { action: "set", field: "uses.spent", value: 0 }
      : editFrom(element, `powers.${index}`);
  if (!asked) return;
  await changePowers(sheet, (powers) => {
    const power = powers[indexIn(powers)];
    const edit = power && reaimed(asked, seen[Number(index)], power);
    if (!edit) warn("PowerForm.gone");
    return edit ? withEdit(sheet, powers, indexIn(powers), edit) : powers;
  });
}
