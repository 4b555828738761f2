/** Follows client/applications/api/application.d.mts. Child windows, and attaching one that was detached, are not modelled. */
import { closeIfEmpty, detached, naturalize, openWindow } from "../detached.ts";
import { closest, isTag } from "../dom.ts";
import { runtime } from "../../../common/runtime.ts";
import { fault, refuse, unmodelled } from "../../../common/strict.ts";
import { type Data, host, translate } from "../host.ts";
import { Queue, tracked } from "../queue.ts";
import { notifications } from "../ui/notifications.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { buildControl, buildFrame, fit, type Frame } from "./frame.ts";
import { BASE_OPTIONS, mergeOptions } from "./options.ts";
import type { Configuration, FormConfiguration, HeaderControl, Position, RenderOptions } from "./options.ts";
import { describeTabs, showTab, type Tab, type TabsConfiguration } from "./tabs.ts";

/** Every application that is on the page, by id. */
export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
const RESERVED_ACTIONS = ["close", "tab", "toggleControls", "attach", "detach"];
let lastId = 0;
let topLayer = 100;

export class ApplicationV2 extends EventTarget {
  static BASE_APPLICATION: unknown = ApplicationV2;
  static DEFAULT_OPTIONS: Data = BASE_OPTIONS;
  static TABS: Record<string, TabsConfiguration> = {};
  static RENDER_STATES = STATES;

  options: Readonly<Configuration>;
  position: Position;
  tabGroups: Record<string, string | null> = {};

  #id: string;
  #element: HTMLElement | null = null;
  #frame: Frame = {};
  #state = STATES.NONE;
  #queue = new Queue();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
    for (const action of RESERVED_ACTIONS.filter((name) => name in this.options.actions)) {
      fault(`${this.constructor.name} defines the action "${action}", which belongs to Foundry.`);
    }
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this === this.BASE_APPLICATION) return;
    const parent = Object.getPrototypeOf(this) as typeof ApplicationV2;
    for (const ancestor of parent.inheritanceChain()) {
      yield ancestor;
      if (ancestor === this.BASE_APPLICATION) return;
    }
  }

  get id(): string {
    return this.#id;
  }

  /** Declared as always present, but there is none before the first render or after closing. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    const candidates = [this.#element, this.#frame.content];
    return candidates.find((element) => isTag(element, "form")) ?? null;
  }

  get window(): Frame {
    return this.#frame;
  }

  get title(): string {
    return translate(this.options.window.title);
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  _initializeApplicationOptions(options: Data): Configuration {
    const defaults = [...(this.constructor as typeof ApplicationV2).inheritanceChain()]
      .filter((ancestor) => Object.hasOwn(ancestor, "DEFAULT_OPTIONS"))
      .map((ancestor) => ancestor.DEFAULT_OPTIONS);
    const merged = [...defaults.reverse(), options].reduce(mergeOptions, {}) as Configuration;
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  async render(first: RenderOptions | boolean = {}, second: RenderOptions = {}): Promise<this> {
    const options = typeof first === "boolean" ? { ...second, force: first } : { ...first };
    await this.#queue.add(() => this.#render(options));
    return this;
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.#element;
    if ((options.isFirstRender && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    await this.#draw(context, options);
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.#callHooks("render", this.element, context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) {
      await this.maximize();
      this.bringToFront();
    }
    await this._postRender(context, options);
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (refusal) {
      notifications.warn(refusal instanceof Error ? refusal.message : String(refusal));
      return false;
    }
  }

  async #draw(context: Data, options: RenderOptions): Promise<void> {
    this.#state = STATES.RENDERING;
    try {
      const element = this.#element ?? (await this._renderFrame(options));
      this.#element = element;
      if (options.isFirstRender) this._attachFrameListeners();
      this._replaceHTML(await this._renderHTML(context, options), this.#frame.content ?? element, options);
      if (options.isFirstRender) this._insertElement(element);
      if (options.window?.detached) await this.#detach(element, options.window.windowId);
      if (this.#frame.windowId) naturalize(element);
    } catch (cause) {
      if (options.isFirstRender) this.#element = null;
      this.#state = STATES.ERROR;
      throw new Error(`${this.constructor.name} failed to render. ${String(cause)}`, { cause });
    }
    instances.set(this.id, this);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
  }

  detachWindow(): Promise<this> {
    return this.render({ window: { detached: true } });
  }

  async #detach(element: HTMLElement, windowId: string | undefined): Promise<void> {
    if (runtime.generation < 14) unmodelled("a detached window in version 13");
    this.#frame.windowId = windowId ?? (await openWindow());
    detached.windows.get(this.#frame.windowId)?.window.document.body.append(element);
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain()) {
      if (name) host.Hooks.callAll(`${prefix}${name}`, this, ...args);
    }
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (typeof options.tab === "string") {
      const [group] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
      if (group) this.tabGroups[group] = options.tab;
    } else Object.assign(this.tabGroups, options.tab);
    if (!options.isFirstRender) return;
    options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  _renderHTML(_context: Data, _options: RenderOptions): unknown {
    throw new Error("It needs _renderHTML, or HandlebarsApplicationMixin.");
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error("It needs _replaceHTML, or HandlebarsApplicationMixin.");
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    return element;
  }

  _updateFrame({ window: wanted }: RenderOptions): void {
    const { title, icon, controls, controlsDropdown } = this.#frame;
    if (!wanted || !title || !icon || !controls || !controlsDropdown) return;
    if (wanted.title !== undefined) title.textContent = wanted.title;
    if (wanted.icon !== undefined) icon.className = `window-icon ${wanted.icon || "hidden"}`;
    if (!wanted.controls) return;
    controlsDropdown.replaceChildren(...[...this._headerControlButtons()].map(buildControl));
    controls.hidden = controlsDropdown.childElementCount === 0;
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  *_headerControlButtons(): Generator<HeaderControl> {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    yield* controls.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
    element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  async close(options: Data = {}): Promise<this> {
    await this.#queue.add(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#callHooks("close");
    });
    return this;
  }

  _tearDown(_options: Data): void {
    this._removeElement(this.element);
    if (this.#frame.windowId) closeIfEmpty(this.#frame.windowId);
    this.#element = null;
    this.#frame = {};
    instances.delete(this.id);
  }

  _removeElement(element: HTMLElement): void {
    element.remove();
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return undefined;
    const wanted = { ...this.position, ...position };
    this._prePosition(wanted);
    this.position = this._updatePosition(wanted);
    this._onPosition(this.position);
    this.dispatchEvent(new Event("position"));
    return this.position;
  }

  _updatePosition(position: Position): Position {
    return fit(this.element, position);
  }

  bringToFront(): void {
    if (this.position.zIndex !== topLayer) this.position.zIndex = ++topLayer;
    this.element.style.zIndex = String(this.position.zIndex);
  }

  async minimize(): Promise<void> {
    this.#element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
  }

  _getTabsConfig(group: string): TabsConfiguration | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Tab> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(config, group, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, options: Data = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group.");
    if (this.tabGroups[group] === tab && !options.force) return;
    showTab(this.#frame.content ?? this.element, tab, group);
    this.tabGroups[group] = tab;
    if (options.updatePosition) this.setPosition();
  }

  _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = closest(event, "[data-tab]")?.dataset ?? {};
    this.changeTab(tab, group, { event });
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    if (this.hasFrame) element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): unknown {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    const menu = this.#frame.controlsDropdown;
    if (menu) menu.hidden = name !== "toggleControls" || !menu.hidden;
    if (!target || !name || name === "toggleControls") return undefined;
    if (name === "close") return event.button === 0 && this.close();
    if (name === "tab") return event.button === 0 && this._onClickTab(event);
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    return buttons.includes(event.button) && tracked(handler.call(this, event, target));
  }

  _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    const overridden = this._onClickAction !== ApplicationV2.prototype._onClickAction;
    if (overridden || target.closest("enriched-content, .chat-message")) return;
    fault(`${this.constructor.name} has no action "${target.dataset.action}".`);
  }

  async submit(options: Data = {}): Promise<void> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form handler to submit to.`);
    await handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormConfiguration, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await tracked(handler?.call(this, event, form, new FormDataExtended(form)));
    } catch (error) {
      notifications.error(error instanceof Error ? error : String(error));
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormConfiguration, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  _canRender(_options: RenderOptions): boolean | void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _prePosition(_position: Position): void {}
  _onPosition(_position: Position): void {}
}

refuse(ApplicationV2.prototype, "ApplicationV2", ["renderChild", "attachWindow", "_createContextMenu"]);
