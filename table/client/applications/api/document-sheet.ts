/** Follows client/applications/api/document-sheet.d.mts. */
import { isTag } from "../dom.ts";
import { pickImage } from "../apps/image-picker.ts";
import { fault } from "../../../common/strict.ts";
import { type Data, type Doc, host, isPlainObject, translate } from "../host.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";
import { ApplicationV2 } from "./application.ts";
import type { Configuration, HeaderControl, RenderOptions } from "./options.ts";
import { isInSchema } from "./schema-paths.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  get document(): Doc {
    return this.options.document as Doc;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return `${type && type !== "base" ? translate(key) : documentName}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(host.game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && host.game.packs.get(pack)?.locked) return false;
    return this.document.testUserPermission(host.game.user, this.options.editPermission as number);
  }

  override _initializeApplicationOptions(options: Data): Configuration {
    const document = options.document as Doc | undefined;
    if (!document) throw new Error(`${this.constructor.name} needs {document} as its first argument.`);
    const merged = super._initializeApplicationOptions(options);
    merged.uniqueId = `${this.constructor.name}-${document.uuid.replaceAll(".", "-")}`;
    return merged;
  }

  override *_headerControlButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlButtons()) {
      if (!control.ownership || this.document.testUserPermission(host.game.user, control.ownership))
        yield control;
    }
  }

  override _canRender(_options: RenderOptions): boolean | void {
    if (!this.isVisible) throw new Error(`You may not view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (options.renderContext) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: host.game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
    // A sheet that reshapes its form data is checked when it submits.
    if (this._processFormData !== DocumentSheetV2.prototype._processFormData) return;
    const inputs = this.#controls().filter((control) => !control.matches("button, fieldset"));
    this.#checkPaths(inputs.flatMap((input) => input.getAttribute("name") || []));
  }

  override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }

  #controls(): Element[] {
    const content = this.window.content ?? this.element;
    return [...(this.form?.elements ?? [])].filter((control) => content.contains(control));
  }

  #checkPaths(paths: string[]): void {
    for (const path of paths.filter((name) => !isInSchema(this.document, name))) {
      fault(`${this.constructor.name} has an input named "${path}", which is not in the schema.`);
    }
  }

  /** Buttons are form controls too, so an observer can press none of them. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.#controls()) control.toggleAttribute("disabled", disabled);
    for (const image of this.element.querySelectorAll("img[data-edit]")) {
      image.classList.toggle("disabled", disabled);
    }
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, data: FormDataExtended): Data {
    return host.foundry.utils.expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended, updateData?: Data): Data {
    const changes = this._processFormData(event, form, data);
    if (updateData) host.foundry.utils.mergeObject(changes, updateData);
    this.#checkPaths(pathsOf(changes));
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    changes: Data,
    options?: Data,
  ): Promise<void> {
    await this.document.update(changes, options);
  }
}

function pathsOf(data: Data): string[] {
  return Object.entries(data).flatMap(([key, value]) => {
    const name = key.replace(/^[-=]=/, "");
    return isPlainObject(value) ? pathsOf(value).map((path) => `${name}.${path}`) : [name];
  });
}

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
  { updateData, ...options }: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  const changes = this._prepareSubmitData(event, form, data, updateData as Data | undefined);
  await this._processSubmitData(event, form, changes, options);
}

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!isTag(target, "img") || !target.dataset.edit) {
    throw new Error("The editImage action works only on an <img> with data-edit.");
  }
  if (!this.isEditable) return;
  const path = await pickImage(target.getAttribute("src") ?? "");
  if (!path) return;
  target.setAttribute("src", path);
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}
