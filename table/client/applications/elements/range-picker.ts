/** Follows client/applications/elements/range-picker.d.mts. */
import { h } from "../dom.ts";
import { FormInputElement } from "./form-input.ts";

export class RangePickerElement extends FormInputElement {
  get value(): number {
    return Number(this.getAttribute("value"));
  }

  connectedCallback(): void {
    const [min, max, step] = ["min", "max", "step"].map((name) => this.getAttribute(name));
    const shared = { min, max, step, value: this.value, disabled: this.disabled, "aria-label": this.name };
    const slider = h("input", { type: "range", ...shared });
    const box = h("input", { type: "number", ...shared });
    for (const input of [slider, box]) {
      input.addEventListener("change", (event) => {
        event.stopPropagation();
        // The slider clamps and rounds whatever it is given.
        slider.value = input.value;
        box.value = slider.value;
        this.setAttribute("value", slider.value);
        this.announce("change");
      });
    }
    this.replaceChildren(slider, box);
  }
}
