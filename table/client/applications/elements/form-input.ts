/** Follows client/applications/elements/form-element.d.mts. */
export class FormInputElement extends HTMLElement {
  static formAssociated = true;
  #internals = this.attachInternals();

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  formDisabledCallback(disabled: boolean): void {
    for (const control of this.querySelectorAll("input, button"))
      control.toggleAttribute("disabled", disabled);
  }

  protected announce(type: string): boolean {
    return this.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
  }
}
