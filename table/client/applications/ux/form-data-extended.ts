/** Follows client/applications/ux/form-data-extended.d.mts. */
import { isTag } from "../dom.ts";
import { asText, type Data } from "../host.ts";

type Control = HTMLInputElement | HTMLSelectElement;

interface Options {
  dtypes?: Record<string, string>;
  disabled?: boolean;
  readonly?: boolean;
}

export class FormDataExtended extends FormData {
  #object: Data = {};

  constructor(form: HTMLFormElement, { dtypes = {}, disabled = false, readonly = true }: Options = {}) {
    super();
    const named = new Map<string, Control[]>();
    for (const control of [...form.elements] as Control[]) {
      if (!control.name || control.matches("button, fieldset")) continue;
      if ((!disabled && control.matches(":disabled")) || (!readonly && control.matches("[readonly]")))
        continue;
      named.set(control.name, [...(named.get(control.name) ?? []), control]);
    }
    for (const [name, controls] of named) this.set(name, readGroup(controls, dtypes[name]));
    for (const element of form.querySelectorAll<HTMLElement>("[data-edit]")) {
      const name = element.dataset.edit ?? "";
      if (this.has(name)) continue;
      this.set(name, element.localName === "img" ? element.getAttribute("src") : element.innerHTML.trim());
    }
  }

  get object(): Data {
    return this.#object;
  }

  override set(name: string, value: unknown): void {
    this.#object[name] = value;
    super.set(name, typeof value === "object" ? JSON.stringify(value) : asText(value));
  }
}

/** Radio buttons give one value. Any other inputs that share a name give an array. */
function readGroup(controls: Control[], dtype: string | undefined): unknown {
  if (controls.every((control) => control.type === "radio")) {
    const chosen = controls.find((control) => control.matches(":checked"));
    return chosen ? read(chosen, dtype) : null;
  }
  const values = controls.map((control) => read(control, dtype));
  return values.length === 1 ? values[0] : values;
}

function read(control: Control, dtype = control.dataset.dtype): unknown {
  if (isTag(control, "select") && control.multiple) {
    return [...control.selectedOptions].map((option) => cast(option.value, dtype));
  }
  if (isTag(control, "input") && control.type === "checkbox") {
    if (!control.hasAttribute("value")) return control.checked;
    return control.checked ? cast(control.value, dtype) : null;
  }
  return cast(control.value, dtype ?? (["number", "range"].includes(control.type) ? "Number" : undefined));
}

function cast(value: string, dtype: string | undefined): unknown {
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value !== "false" && value !== "";
  return dtype === "JSON" ? JSON.parse(value) : value;
}
