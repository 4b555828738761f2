import { SYSTEM_ID, templatePath } from "../../constants.ts";
import { worldCopyOf } from "../../documents/world-copy.ts";
import { t } from "../../i18n.ts";
import { once } from "../../once.ts";
import { monsterAt } from "../../play/placing.ts";
import { isFormControl, isSecondClick, type FormControl } from "../common/input.ts";
import { ignoreHeldEnter } from "../common/keyboard.ts";
import { ListWindow } from "../common/list-window.ts";
import { showSheet } from "../common/show-sheet.ts";
import { VirtualList } from "../common/virtual-list.ts";
import { openConverter } from "../converter/open.ts";
import { openForecast } from "../forecast/open.ts";
import { openFieldGuide } from "../guide/open.ts";
import { loadFactParts, toggleFact } from "../guide/toggle.ts";
import { completed, doingsAt, loadCatalog, readPowers, watchCatalog } from "./catalog.ts";
import type { BestiaryEntry } from "./entry.ts";
import { fadeWhileDragging } from "./fade.ts";
import { HeadCount } from "./head-count.ts";
import { importMonster, placeMonster } from "./place.ts";
import { findEntries, SORT_KEYS, sortEntries, type Filters, type SortOrder } from "./query.ts";
import { columnsView, frameView, previewView, rowView, sourcesView } from "./views.ts";

/** How long the selection must stay on a monster before its document is loaded and its fights are played. */
const LOAD_DELAY_MS = 150;

const openEntry = async (entry: BestiaryEntry): Promise<void> => showSheet(await monsterAt(entry));

/** An action on the selected monster. */
function onSelected(act: (entry: BestiaryEntry, window: Bestiary) => Promise<void>) {
  return async function (this: Bestiary, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const entry = this.selected;
    if (entry && !isSecondClick(event))
      await once(`${dataset["action"]} ${entry.uuid}`, () => act(entry, this));
  };
}

class Bestiary extends ListWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-bestiary",
    classes: [SYSTEM_ID, "pen-list-window", "pen-bestiary"],
    position: { width: 920, height: 680 },
    window: { title: "PENNETRA.Bestiary.title", icon: "fa-solid fa-dragon", resizable: true },
    actions: {
      sort: Bestiary.#sort,
      random: Bestiary.#pickAtRandom,
      clear: Bestiary.#clear,
      convert: openConverter,
      guide: openFieldGuide,
      toggleFact,
      openSheet: onSelected(openEntry),
      forecast: onSelected(({ uuid }) => openForecast({ add: [uuid] })),
      place: onSelected((entry, window) => placeMonster(entry, window.count)),
      import: onSelected(importMonster),
    },
  };

  static override PARTS = { frame: { template: templatePath("bestiary/frame") } };

  protected readonly topic = "bestiary";
  protected readonly regions = ["sources", "columns", "row", "preview"];

  /** Null until the indexes have arrived. */
  #catalog: readonly BestiaryEntry[] | null = null;
  #sorted: readonly BestiaryEntry[] = [];
  #filters: Filters = {};
  #order: SortOrder = { key: "name", descending: false };
  #list: VirtualList<BestiaryEntry> | undefined;
  #stopWatching: (() => void) | undefined;
  #reloadAsked = false;
  #isReading = false;
  #previewed: string | undefined;
  readonly #headCount = new HeadCount(() => this.#showPreview());
  readonly #completePreview = foundry.utils.debounce(() => void this.#loadSelected(), LOAD_DELAY_MS);

  /** How many to place, as typed. */
  count = "1";

  get selected(): BestiaryEntry | undefined {
    return this.#list?.selected;
  }

  /** The window opens at once, and fills on its second render. */
  async show(): Promise<void> {
    await loadFactParts();
    await this.render({ force: true });
    const search = this.find<HTMLInputElement>('[name="text"]');
    search.focus();
    search.select();
    if (!this.#catalog) await this.render();
  }

  protected override async _prepareContext({ isFirstRender }: { isFirstRender?: boolean }): Promise<object> {
    this.#reloadAsked = false;
    this.#catalog = isFirstRender ? null : await loadCatalog();
    return { rootId: this.id, ...frameView(this.#filters) };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#list = new VirtualList<BestiaryEntry>(this.find("[role=listbox]"), {
      keyOf: ({ uuid }) => uuid,
      draw: (entry) => this.html("row", rowView(entry)),
      dragData: (entry) => ({ type: "Actor", uuid: (worldCopyOf(entry) ?? entry).uuid }),
      onSelect: (entry) => {
        if (entry?.uuid !== this.#previewed) this.#headCount.cancel();
        this.#previewed = entry?.uuid;
        this.#refreshPreview();
      },
      onOpen: (entry) => void openEntry(entry),
    });
    this.find('[name="text"]').addEventListener("keydown", (event) => this.#list?.onKey(event));
    this.element.addEventListener("keydown", ignoreHeldEnter);
    this.find("[role=search]").addEventListener("input", ({ target }) => {
      if (!isFormControl(target)) return;
      const { name, value } = target;
      this.#filters = { ...this.#filters, [name]: value };
      this.#showMatches({ fromTop: true });
    });
    this.#listenToCount();
    fadeWhileDragging(this.element);
    this.#stopWatching = watchCatalog(
      () => this.#reload(),
      () => this.#refreshPreview(),
    );
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    if (this.#catalog?.every(({ source }) => source !== this.#filters.source)) delete this.#filters.source;
    this.draw("sources", sourcesView(this.#catalog ?? [], this.#filters.source));
    this.#showSorted({ fromTop: false });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopWatching?.();
    this.#headCount.end();
    this.#list?.stop();
    this.#list = undefined;
  }

  #listenToCount(): void {
    const preview = this.find('[data-region="preview"]');
    preview.addEventListener("input", ({ target }) => {
      if (isFormControl(target)) this.count = target.value;
    });
    preview.addEventListener("keydown", ({ target, key, repeat }) => {
      if (key === "Enter" && !repeat && isFormControl(target)) this.find('[data-action="place"]').click();
    });
  }

  #showPreview(): void {
    const entry = this.selected;
    const view = previewView(entry && (completed(entry) ?? entry));
    const howMany = entry && game.user.isGM && this.#headCount.viewOf(entry.uuid);
    if (this.#list) this.draw("preview", { ...view, count: this.count, howMany }, entry?.uuid);
  }

  #refreshPreview(): void {
    this.#showPreview();
    this.#completePreview();
  }

  async #loadSelected(): Promise<void> {
    const entry = this.selected;
    if (entry && !completed(entry)) await fromUuid(entry.uuid as never);
    this.#showPreview();
    if (entry && entry.uuid === this.selected?.uuid && game.user.isGM) await this.#headCount.ask(entry.uuid);
  }

  /** A hundred changes at once cost one reload. */
  #reload(): void {
    if (!this.#reloadAsked) void this.render();
    this.#reloadAsked = true;
  }

  #showSorted(options: { fromTop: boolean }): void {
    this.#sorted = sortEntries(this.#catalog ?? [], this.#order);
    this.draw("columns", columnsView(this.#order));
    this.#showMatches(options);
  }

  #showMatches(options: { fromTop: boolean }): void {
    const { does } = this.#filters;
    const found = findEntries(this.#sorted, this.#filters, this.#order.key === "name");
    const matches = does ? found.filter((entry) => doingsAt(entry)?.includes(does)) : found;
    const unread = does ? found.filter((entry) => !doingsAt(entry)) : [];
    const [count, total] = [matches.length, this.#sorted.length];
    const isLoading = !this.#catalog || (count === 0 && unread.length > 0);
    const state = isLoading ? "loading" : total === 0 ? "none" : count === 0 ? "noMatch" : null;
    this.find(".empty").textContent = state && t(`Bestiary.Empty.${state}`);
    this.find("[role=status]").textContent =
      this.#catalog &&
      t(unread.length > 0 ? "Bestiary.reading" : "Bestiary.count", { count, total, left: unread.length });
    this.find<HTMLButtonElement>('[data-action="random"]').disabled = count === 0;
    this.find('[data-action="clear"]').hidden = !Object.values(this.#filters).some(Boolean);
    this.#list?.show(matches, options);
    if (unread.length > 0) void this.#readOn(unread);
  }

  /** Loads powers in small batches, and only for monsters that pass the other filters, so the window stays usable. */
  async #readOn(unread: readonly BestiaryEntry[]): Promise<void> {
    if (this.#isReading) return;
    this.#isReading = true;
    await readPowers(unread).finally(() => (this.#isReading = false));
    if (this.#list) this.#showMatches({ fromTop: false });
  }

  static #sort(this: Bestiary, _event: Event, button: HTMLElement): void {
    const key = SORT_KEYS.find((each) => each === button.dataset["key"]) ?? "name";
    this.#order = { key, descending: key === this.#order.key && !this.#order.descending };
    this.#showSorted({ fromTop: true });
  }

  /** Never the one that is selected already, so that each press shows something new. */
  static #pickAtRandom(this: Bestiary): void {
    const matches = this.#list?.items ?? [];
    const others = [...matches.keys()].filter((index) => matches[index] !== this.selected);
    this.#list?.select(others[Math.floor(Math.random() * others.length)] ?? 0);
  }

  static #clear(this: Bestiary): void {
    for (const control of this.element.querySelectorAll<FormControl>("[role=search] [name]"))
      control.value = "";
    this.#filters = {};
    this.#showMatches({ fromTop: true });
    this.find('[name="text"]').focus();
  }
}

let bestiary: Bestiary | undefined;

/** There is one, and it keeps its filters while closed. */
export function showBestiary(): Promise<void> {
  bestiary ??= new Bestiary();
  return bestiary.show();
}
