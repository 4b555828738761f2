/** Follows client/applications/api/handlebars-application.d.mts. */
import { h, parseHTML } from "../dom.ts";
import { fault } from "../../../common/strict.ts";
import { loadTemplates, renderTemplate } from "../handlebars/templates.ts";
import type { Data } from "../host.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormConfiguration, RenderOptions } from "./options.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfiguration>;
}

interface PartState {
  scrollPositions?: [element: Element, top: number, left: number][];
  focus?: string;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #declared: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const { PARTS } = this.constructor as typeof HandlebarsApplication;
      return Object.fromEntries(Object.entries(PARTS).map(([id, part]) => [id, { ...part }]));
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#declared = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#declared);
    }

    #part(id: string): Part {
      const part = this.#declared[id];
      if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    async _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${id}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const html = await renderTemplate(
          part.template,
          await this._preparePartContext(id, context, options),
        );
        const element = rootOf(id, part, parseHTML(html));
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        if (this.form && (element.matches("form") || element.querySelector("form"))) {
          fault(`The part "${id}" puts a <form> inside ${this.constructor.name}, which is a form already.`);
        }
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, element, prior, state);
        if (root) content.replaceChildren(...element.childNodes);
        else if (prior) prior.replaceWith(element);
        else content.append(element);
        const placed = root ? content : element;
        if (prior) this._syncPartState(id, placed, prior, state);
        this._attachPartListeners(id, placed, options);
        this.#parts[id] = placed;
      }
    }

    /** Keeps the declared scroll positions, and the focus if an id or a name can find it again. No typed text. */
    _preSyncPartState(id: string, element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.localName}[name="${name}"]`;
      state.scrollPositions = [];
      for (const selector of this.#part(id).scrollable ?? []) {
        const [before, after] = [prior, element].map((part) =>
          selector ? part.querySelector(selector) : part,
        );
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_id: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) element.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [scroller, top, left] of state.scrollPositions ?? []) scroller.scrollTo(left, top);
    }

    _attachPartListeners(id: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(id).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}

function rootOf(id: string, part: Part, markup: DocumentFragment): HTMLElement {
  if (part.root) return h("div", {}, markup);
  const root = markup.firstElementChild;
  if (markup.childElementCount === 1 && root instanceof HTMLElement) return root;
  throw new Error(`The part "${id}" must render one root element, not ${markup.childElementCount}.`);
}
