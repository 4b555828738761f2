/** Stands in for client/applications/sheets/active-effect-config.d.mts: a name, two switches and the changes. */
import { DomSheet } from "../api/dom-application.ts";
import { type Child, h, iconButton, textButton } from "../dom.ts";
import { createCheckboxInput, createSelectInput, createTextInput, labelled } from "../fields.ts";
import { type Data, generation } from "../host.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";

/** Version 13 stores a change's `mode` as the index into this list, and 14 its `type` as the word. */
const KINDS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export class ActiveEffectConfig extends DomSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    form: { closeOnSubmit: true },
  };

  #changes(): Data[] {
    const source = this.document._source;
    return (generation() === 13 ? source : (source.system as Data)).changes as Data[];
  }

  override _renderHTML(): Child[] {
    const { name, disabled, transfer } = this.document._source;
    const rows = h("div", { class: "changes" }, ...this.#changes().map(changeRow));
    return [
      labelled("Name", createTextInput({ name: "name", value: name, required: true })),
      labelled("Suspended", createCheckboxInput({ name: "disabled", value: disabled })),
      this.document.parent?.documentName === "Item" &&
        labelled("Apply to the actor", createCheckboxInput({ name: "transfer", value: transfer })),
      h("fieldset", {}, h("legend", {}, "Changes"), rows),
      h(
        "footer",
        { class: "form-footer" },
        textButton("Add change", () => rows.append(changeRow({ mode: 2, type: "add" })), "fa-plus"),
        h("button", { type: "submit" }, "Save"),
      ),
    ];
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, data: FormDataExtended): Data {
    const changes = [...form.querySelectorAll<HTMLElement>(".change")].map((row) => {
      const [key, kind = "", value] = [...row.querySelectorAll<HTMLInputElement>("input, select")].map(
        (input) => input.value,
      );
      const stored = this.#changes()[Number(row.dataset.index)];
      return {
        ...stored,
        key,
        value,
        ...(generation() === 13 ? { mode: KINDS.indexOf(kind) } : { type: kind }),
      };
    });
    const fields = super._processFormData(event, form, data);
    return generation() === 13 ? { ...fields, changes } : { ...fields, system: { changes } };
  }
}

function changeRow(change: Data, index?: number): HTMLElement {
  const kind = generation() === 13 ? KINDS[Number(change.mode)] : change.type;
  const options = KINDS.map((value) => ({ value, label: value }));
  const row = h(
    "div",
    { class: "change", "data-index": index },
    createTextInput({ value: change.key, aria: { label: "Attribute key" }, placeholder: "Attribute key" }),
    createSelectInput({ value: kind, options, aria: { label: "Change mode" } }),
    createTextInput({ value: change.value, aria: { label: "Value" }, placeholder: "Value" }),
  );
  row.append(iconButton("Remove change", "fa-trash", { onclick: () => row.remove() }));
  return row;
}
