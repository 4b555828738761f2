/** A plain editor with the contract of client/applications/elements/prosemirror-editor.d.mts. */
import { h, iconButton } from "../dom.ts";
import { cleanHTML } from "../ux/clean-html.ts";
import { FormInputElement } from "./form-input.ts";

export class ProseMirrorElement extends FormInputElement {
  static observedAttributes = ["open"];

  #saved: string | undefined;
  #enriched = "";
  #editor: HTMLElement | undefined;
  #opening = "";

  /** While the editor is open, this is what has been typed, saved or not. */
  get value(): string {
    if (!this.#editor || !this.isDirty()) return this.#saved ?? this.getAttribute("value") ?? "";
    return this.#editor.textContent ? cleanHTML(this.#editor.innerHTML) : "";
  }

  set value(value: string) {
    this.#saved = value;
    if (this.#editor) this.#draw();
    this.announce("change");
  }

  get open(): boolean {
    return !this.hasAttribute("toggled") || this.hasAttribute("open");
  }

  set open(open: boolean) {
    this.toggleAttribute("open", open);
  }

  isDirty(): boolean {
    return this.#editor !== undefined && this.#editor.innerHTML !== this.#opening;
  }

  connectedCallback(): void {
    if (this.#saved === undefined) this.#enriched = this.innerHTML;
    this.#saved = this.value;
    this.#draw();
  }

  attributeChangedCallback(): void {
    if (this.#saved === undefined || this.open === (this.#editor !== undefined)) return;
    this.#saved = this.value;
    this.#draw();
    this.focus();
    this.announce(this.open ? "open" : "close");
  }

  /** It saves on the way out, but the form can no longer hear of it. */
  disconnectedCallback(): void {
    if (this.isDirty()) this.save();
  }

  override formDisabledCallback(disabled: boolean): void {
    super.formDisabledCallback(disabled);
    this.#editor?.setAttribute("contenteditable", String(!disabled));
  }

  override focus(): void {
    this.#editor?.focus();
  }

  save(): void {
    if (!this.announce("save")) return;
    const changed = this.isDirty();
    this.#saved = this.value;
    this.#opening = this.#editor?.innerHTML ?? "";
    this.open = false;
    if (changed) this.announce("change");
  }

  #draw(): void {
    const content = h("div", { class: "editor-content" });
    this.#editor = this.open ? content : undefined;
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", this.open);
    this.classList.toggle("inactive", !this.open);
    if (this.open) this.#drawEditor(content);
    else {
      content.innerHTML = this.#enriched;
      const onclick = (): boolean => (this.open = true);
      this.replaceChildren(
        content,
        iconButton("Edit", "fa-pen-to-square", { class: "icon toggle", onclick }),
      );
    }
    this.formDisabledCallback(this.disabled);
  }

  #drawEditor(content: HTMLElement): void {
    content.innerHTML = cleanHTML(this.#saved ?? "") || "<p><br></p>";
    this.#opening = content.innerHTML;
    content.classList.add("ProseMirror");
    content.role = "textbox";
    content.ariaMultiLine = "true";
    content.ariaLabel = this.ariaLabel ?? "Rich text";
    content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save();
    });
    const save = iconButton("Save", "fa-floppy-disk", { onclick: () => this.save() });
    this.replaceChildren(h("div", { class: "editor-menu" }, save), content);
  }
}
