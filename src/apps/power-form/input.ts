import { problemText } from "../../documents/power-checks.ts";
import { t } from "../../i18n.ts";
import type { PowerProblem } from "../../rules/powers/read-power.ts";
import { isTag } from "../common/nodes.ts";
import type { RefusedEdit } from "./controls.ts";
import type { PowerEdit } from "./edits.ts";

/** What a changed control or a pressed button of the form asks for. Null for any other element. */
export function editFrom(element: HTMLElement, prefix: string): PowerEdit | null {
  const { edit, place } = element.dataset;
  if (edit === "addEffect") return { action: edit };
  if (edit === "removeEffect") return { action: edit, place: Number(place) };
  if (!isTag(element, "input", "select", "textarea") || !element.name.startsWith(`${prefix}.`)) return null;
  const field = element.name.slice(prefix.length + 1);
  if (isTag(element, "input") && element.type === "checkbox")
    return { action: "set", field, value: element.checked };
  // It no longer holds unsaved typing, so the next render may overwrite it.
  if (!isTag(element, "select")) element.defaultValue = element.value;
  return { action: "set", field, value: element.value.trim().replace(/^−(?=\d+$)/, "-") };
}

/**
 * A refused button press has no field to show its reason under, so the reason goes under the trigger, which
 * every power has.
 */
export function refusalOf(edit: PowerEdit, problem: PowerProblem): RefusedEdit {
  const reason = t("PowerForm.notSaved", { reason: problemText(problem) });
  return edit.action === "set"
    ? { field: edit.field, typed: edit.value, reason }
    : { field: "on", typed: "", reason };
}
