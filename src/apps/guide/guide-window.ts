import { SYSTEM_ID, templatePath } from "../../constants.ts";
import { isActorOfType, type Monster } from "../../data/guards.ts";
import { byName, t } from "../../i18n.ts";
import { once } from "../../once.ts";
import { fieldGuide, isGuideSetting } from "../../play/guide/store.ts";
import { named } from "../../play/writer/asked.ts";
import type { Page } from "../../rules/guide/pages.ts";
import { Dialog } from "../common/dialog.ts";
import { ignoreHeldEnter } from "../common/keyboard.ts";
import { ListWindow } from "../common/list-window.ts";
import { searchable } from "../common/text.ts";
import { VirtualList } from "../common/virtual-list.ts";
import { pageView, rowView } from "./page-view.ts";
import { askForEdit, loadFactParts, toggleFact } from "./toggle.ts";

async function removePage({ name }: Page): Promise<void> {
  const content = `<p>${foundry.utils.escapeHTML(t("Guide.removeAsk", { name }))}</p>`;
  if (await Dialog.confirm({ window: { title: t("Guide.remove") }, classes: [SYSTEM_ID], content }))
    await askForEdit({ page: name, fact: "", monster: "" });
}

class FieldGuide extends ListWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-field-guide",
    classes: [SYSTEM_ID, "pen-list-window", "pen-guide"],
    position: { width: 784, height: 560 },
    window: { title: "PENNETRA.Guide.title", icon: "fa-solid fa-feather-pointed", resizable: true },
    actions: { toggleFact, remove: FieldGuide.#remove },
  };

  static override PARTS = { frame: { template: templatePath("guide/frame") } };

  protected readonly topic = "guide";
  protected readonly regions = ["row", "page"];

  #list: VirtualList<Page> | undefined;

  async show(): Promise<void> {
    await loadFactParts();
    await this.render({ force: true });
    this.#search.focus();
  }

  /** Does nothing while it is closed. */
  refresh({ fromTop = false } = {}): void {
    if (!this.#list) return;
    const { pages } = fieldGuide();
    const wanted = searchable(this.#search.value.trim());
    const found = pages.filter(({ name }) => searchable(name).includes(wanted)).sort(byName);
    const state = pages.length === 0 ? "none" : found.length === 0 ? "noMatch" : null;
    this.find(".empty").textContent = state && t(`Guide.Empty.${state}`);
    this.#list.show(found, { fromTop });
  }

  get #search(): HTMLInputElement {
    return this.find<HTMLInputElement>('[type="search"]');
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#list = new VirtualList<Page>(this.find("[role=listbox]"), {
      keyOf: ({ name }) => name,
      draw: (page) => this.html("row", rowView(page)),
      onSelect: (page) => void this.#showPage(page),
      onOpen: () => this.find(".page").focus(),
    });
    this.#search.addEventListener("keydown", (event) => this.#list?.onKey(event));
    this.#search.addEventListener("input", () => this.refresh({ fromTop: true }));
    this.element.addEventListener("keydown", ignoreHeldEnter);
    this.refresh();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#list?.stop();
    this.#list = undefined;
  }

  async #showPage(page: Page | undefined): Promise<void> {
    const found = page && game.user.isGM ? await named(page.monster) : null;
    const monster: Monster | undefined = isActorOfType(found, "monster") ? found : undefined;
    if (this.#list && this.#list.selected === page) this.draw("page", pageView(page, monster), page?.name);
  }

  static async #remove(this: FieldGuide): Promise<void> {
    const page = this.#list?.selected;
    if (page) await once("remove a page", () => removePage(page));
  }
}

const guide = new FieldGuide();

for (const hook of ["createSetting", "updateSetting"] as const) {
  Hooks.on(hook, (setting: unknown) => {
    if (isGuideSetting(setting)) guide.refresh();
  });
}

export function showFieldGuide(): Promise<void> {
  return guide.show();
}
