/** Follows client/applications/api/dialog.d.mts. */
import { h, icon, parseHTML } from "../dom.ts";
import { type Data, translate } from "../host.ts";
import { cleanHTML } from "../ux/clean-html.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { ApplicationV2 } from "./application.ts";
import { type Configuration, mergeOptions } from "./options.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Data {
  buttons?: Button[];
  content?: string | HTMLElement;
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  rejectClose?: boolean;
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
}

const NARROW = { position: { width: 400 } };

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare options: Readonly<Configuration & DialogOptions>;

  override _initializeApplicationOptions(options: DialogOptions): Configuration {
    const merged: Configuration & DialogOptions = super._initializeApplicationOptions(options);
    const { buttons = [], content = "" } = merged;
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    if (typeof content !== "string" && (content.localName !== "div" || content.hasAttributes())) {
      throw new Error("A dialog's content must be a string, or a <div> with no attributes.");
    }
    // An element is taken as markup, so listeners on it are lost: bind them in `render`.
    merged.content = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    for (const { action } of buttons) {
      merged.actions[action] = (event, target) => this._onSubmit(target as HTMLButtonElement, event);
    }
    return merged;
  }

  override _renderHTML(): HTMLFormElement {
    const { buttons = [], content } = this.options;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const elements = buttons.map((button) => buildButton(button, button === preferred));
    const onsubmit = (event: SubmitEvent): unknown =>
      this._onSubmit(event.submitter as HTMLButtonElement, event);
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit },
      h("div", { class: "dialog-content standard-form" }, parseHTML(content as string)),
      h("footer", { class: "form-footer" }, ...elements),
    );
  }

  override _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLFormElement);
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => this._onKeyDown(event));
  }

  _onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    void this.close();
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose, render, close, ...options }: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, from: DialogV2): Promise<void> => {
        await options.submit?.(result, from);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...mergeOptions(NARROW, options), buttons: [confirm, ...buttons] });
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...mergeOptions(NARROW, options), buttons: [...answers, ...buttons] });
  }

  static input({ ok, ...options }: DialogOptions = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown =>
      form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }
}

function buildButton(button: Button, autofocus: boolean): HTMLButtonElement {
  const { type = "submit", action, disabled } = button;
  return h(
    "button",
    { type, class: button.class, "data-action": action, autofocus, disabled },
    button.icon && icon(button.icon),
    h("span", {}, translate(button.label)),
  );
}
