import { t } from "../../i18n.ts";
import { SIZES } from "../../rules/creature.ts";
import { isPlainSum } from "../../rules/formula.ts";
import { RANGES } from "../../statblock/index.ts";
import type { FormControl } from "../common/input.ts";
import { isTag } from "../common/nodes.ts";
import type { MonsterDraft } from "./draft.ts";

/** These may be left blank, for the monster's default. */
const OPTIONAL = new Set(["morale", "speed"]);
const hasRange = (field: string): field is keyof typeof RANGES => field in RANGES;

function refusalOf(field: string, typed: string, control: FormControl): string | undefined {
  const label = t(`Converter.Field.${field}`);
  if (field === "appearing") return isPlainSum(typed) ? undefined : t("Converter.notDice", { field: label });
  if (!hasRange(field) || (OPTIONAL.has(field) && !typed && !control.validity.badInput)) return undefined;
  const [min, max] = RANGES[field];
  const value = Number(typed);
  const fits = typed !== "" && Number.isInteger(value) && value >= min && value <= max;
  return fits ? undefined : t("Sheet.Refused.whole", { field: label, min, max });
}

function changesOf(field: string, typed: string): object {
  switch (field) {
    case "name":
      return { name: typed || null };
    case "size":
      return { size: SIZES.find((size) => size === typed) ?? null };
    case "moves":
      return { moves: typed.split(",").flatMap((move) => move.trim() || []) };
    case "appearing":
    case "damageType":
      return { [field]: typed };
    case "chosenLevel":
      return { level: Number(typed) };
    case "damageDie":
      return typed ? { damageDie: Number(typed), harmless: false } : { harmless: true };
    default:
      return { [field]: typed ? Number(typed) : null };
  }
}

/** With no attack left to carry it, a power follows any hit. */
function toggleCarrier(draft: MonsterDraft, place: number, row: number, carries: boolean): void {
  const { key, attacks = [] } = draft.edited.powers[place] ?? {};
  const others = attacks.filter((other) => other !== row);
  if (key) draft.editPower(key, { attacks: carries ? [...others, row].sort((a, b) => a - b) : others });
}

/** Takes the value of a control named "level", or "2.count" in a row. Gives the reason if it can't. */
export function enter(draft: MonsterDraft, control: FormControl): string | undefined {
  const [field = "", row] = control.name.split(".").reverse();
  const typed = control.value.trim();
  const checked = isTag(control, "input") && control.type === "checkbox" ? control.checked : undefined;
  const refusal = checked === undefined ? refusalOf(field, typed, control) : undefined;
  if (refusal) return refusal;

  const changes = checked === undefined ? changesOf(field, typed) : { [field]: checked };
  if (field === "included") draft.skipped = !checked;
  else if (field === "carrier") toggleCarrier(draft, Number(row), Number(typed), Boolean(checked));
  else if (row) draft.editAttack(Number(row), changes);
  else draft.edit(changes);
  return undefined;
}
