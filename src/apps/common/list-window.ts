import { templatePath } from "../../constants.ts";
import { markAsDrawn, patchKeepingFocus } from "./patch.ts";
import { loadWindowStyles } from "./window-styles.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions &
  foundry.applications.api.ApplicationV2.RenderOptions;

/**
 * A window with a long list beside the details of one row. Its frame is rendered once, and its regions are
 * then redrawn in place and at once, so that typing and scrolling are never interrupted.
 */
export abstract class ListWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  /** Names both its style sheet and its folder of templates. */
  protected abstract readonly topic: string;
  protected abstract readonly regions: readonly string[];
  readonly #templates = new Map<string, (context: object) => string>();

  protected override _configureRenderOptions(options: Partial<RenderOptions>): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = [];
  }

  protected override async _prepareContext(_options: object): Promise<object> {
    return { rootId: this.id };
  }

  protected override async _preFirstRender(context: object, options: object): Promise<void> {
    await super._preFirstRender(context, options);
    const loading = this.regions.map(async (name) => {
      const path = templatePath(`${this.topic}/${name}`);
      this.#templates.set(name, await foundry.applications.handlebars.getTemplate(path));
    });
    await Promise.all([...loading, loadWindowStyles("list-window"), loadWindowStyles(this.topic)]);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", (event) => {
      // Foundry would take Tab, Space and Delete on a list or a button for its own key bindings.
      event.stopPropagation();
      if (event.key === "Escape" && !event.isComposing) void this.close();
    });
  }

  protected find<Found extends HTMLElement>(selector: string): Found {
    const found = this.element.querySelector<Found>(selector);
    if (!found) throw new Error(`The ${this.topic} has no ${selector}.`);
    return found;
  }

  protected html(template: string, context: object): string {
    return this.#templates.get(template)?.(context) ?? "";
  }

  /** Fills a region from the template of its name. A change of `subject` starts it afresh, at its top. */
  protected draw(region: string, context: object, subject = ""): void {
    const live = this.find(`[data-region="${region}"]`);
    const fresh = live.cloneNode() as HTMLElement;
    fresh.innerHTML = this.html(region, context);
    if ((live.dataset["subject"] ?? "") === subject) patchKeepingFocus(live, fresh);
    else {
      live.dataset["subject"] = subject;
      live.replaceChildren(...fresh.childNodes);
      live.scrollTop = 0;
    }
    markAsDrawn(live);
  }
}
