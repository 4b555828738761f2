import { SYSTEM_ID, templatePath } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { inform } from "../../notifications.ts";
import { pause } from "../../queue.ts";
import { flipAc, settleAc, splitBlocks } from "../../statblock/index.ts";
import { ListWindow } from "../common/list-window.ts";
import { showSheet } from "../common/show-sheet.ts";
import { VirtualList } from "../common/virtual-list.ts";
import { createMonsters } from "./create.ts";
import { draftsOf, enter, type Draft } from "./draft.ts";
import { bindPasteBox } from "./paste-box.ts";
import { blockView, hasUnsureAc, isFlagged, rowView, summaryView } from "./views.ts";

/** In milliseconds. Finding the blocks is one step, so the progress bar must be up before it starts. */
const TIME_TO_PAINT = 30;

/** Read, Create and Stop take turns in one corner, so a double click on one would also press the next. */
const isSecondClick = ({ detail }: MouseEvent): boolean => detail > 1;

/** An action on the selected block. */
function onSelected(act: (draft: Draft, row: number) => unknown) {
  return async function (this: Converter, _event: Event, button: HTMLElement): Promise<void> {
    if (this.selected) await act(this.selected, Number(button.dataset["row"]));
    this.refresh();
  };
}

class Converter extends ListWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-converter",
    classes: [SYSTEM_ID, "pen-list-window", "pen-converter"],
    position: { width: 900, height: 680 },
    window: { title: "PENNETRA.Converter.title", icon: "fa-solid fa-paste", resizable: true },
    actions: {
      read: Converter.#read,
      back: Converter.#back,
      create: Converter.#create,
      stop: Converter.#stop,
      settle: Converter.#settle,
      flip: onSelected((draft) => draft.rereadAc(flipAc)),
      addAttack: onSelected((draft) => draft.editAttack(draft.edited.rows.length, {})),
      toggleAttack: onSelected((draft, row) =>
        draft.editAttack(row, { removed: !draft.edited.rows[row]?.removed }),
      ),
      openSheet: onSelected(({ actor }) => showSheet(actor)),
    },
  };

  static override PARTS = { frame: { template: templatePath("converter/frame") } };

  protected readonly topic = "converter";
  protected readonly regions = ["summary", "row", "block", "footer"];

  #text = "";
  #folder = t("Converter.defaultFolder");
  #drafts: Draft[] = [];
  #reviewing = false;
  #onlyFlagged = false;
  #progress: { task: "reading" | "creating"; done: number; total: number; stopped?: boolean } | null = null;
  #list: VirtualList<Draft> | undefined;

  get selected(): Draft | undefined {
    return this.#list?.selected;
  }

  async show(): Promise<void> {
    await this.render({ force: true });
    this.#focusStage();
  }

  protected override async _prepareContext(): Promise<object> {
    return { rootId: this.id };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#list = new VirtualList<Draft>(this.find("[role=listbox]"), {
      keyOf: ({ key }) => key,
      draw: (draft) => this.html("row", rowView(draft)),
      onSelect: (draft) => this.draw("block", blockView(draft, this.#progress !== null), draft?.key),
      onOpen: () => this.find('[data-region="block"]').querySelector<HTMLElement>('[name="name"]')?.focus(),
    });
    bindPasteBox(this.find("textarea"), this.#text, {
      onInput: (text) => {
        this.#text = text;
        this.#refuse("");
      },
      onTooLarge: () => this.#refuse(t("Statblock.Refusal.tooLarge")),
      onSubmit: () => this.element.querySelector<HTMLElement>('[data-action="read"]')?.click(),
    });
    this.element.addEventListener("change", ({ target }) => this.#onChange(target));
    this.#listDrafts();
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.refresh();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#list?.stop();
    this.#list = undefined;
  }

  /** Work goes on while the window is closed, with nothing to draw. */
  refresh(): void {
    if (!this.#list) return;
    const progress = this.#progress && {
      ...this.#progress,
      label: t(`Converter.Progress.${this.#progress.task}`),
    };
    const pending = this.#drafts.filter(({ isPending }) => isPending).length;
    this.find(".paste").hidden = this.#reviewing;
    this.find(".review").hidden = !this.#reviewing;
    this.find<HTMLTextAreaElement>("textarea").readOnly = progress !== null;
    this.draw("summary", { ...summaryView(this.#drafts, this.#onlyFlagged), progress });
    this.draw("footer", {
      progress,
      pending,
      reviewing: this.#reviewing,
      folder: this.#folder,
      isGM: game.user.isGM,
    });
    this.#list.show(this.#list.items);
  }

  /** A block stays listed when its last flag is settled, so that it doesn't vanish in the middle of an edit. */
  #listDrafts(): void {
    this.#list?.show(this.#onlyFlagged ? this.#drafts.filter(isFlagged) : this.#drafts, { fromTop: true });
  }

  #focusStage(): void {
    if (this.#list) this.find(this.#reviewing ? "[role=listbox]" : "textarea").focus();
  }

  #refuse(reason: string): void {
    if (this.#list) this.find("[role=alert]").textContent = reason;
  }

  #onChange(control: EventTarget | null): void {
    if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement)) return;
    if (control.name === "folder") this.#folder = control.value;
    else if (control.name === "onlyFlagged") {
      this.#onlyFlagged = !this.#onlyFlagged;
      this.#listDrafts();
    } else if (this.selected) this.#refuse(enter(this.selected, control) ?? "");
    // No longer half-typed, so the redraw may put the accepted value in its place.
    if (control instanceof HTMLInputElement) control.defaultValue = control.value;
    this.refresh();
  }

  /** Shows progress while a job runs. A second press of its button does nothing. */
  async #work(
    task: "reading" | "creating",
    job: (report: (done: number, total: number) => boolean) => Promise<void>,
  ): Promise<void> {
    if (this.#progress) return;
    const progress = { task, done: 0, total: 0, stopped: false };
    this.#progress = progress;
    this.#refuse("");
    this.refresh();
    this.#focusStage();
    try {
      await job((done, total) => {
        Object.assign(progress, { done, total });
        this.refresh();
        return !progress.stopped;
      });
    } catch (error) {
      this.#refuse(t("Converter.failed", { reason: error instanceof Error ? error.message : String(error) }));
    }
    // The user may have gone on to type somewhere else.
    const hadFocus = this.#list && this.element.matches(":focus-within");
    this.#progress = null;
    this.refresh();
    if (hadFocus) this.#focusStage();
  }

  static #read(this: Converter): Promise<void> {
    return this.#work("reading", async (report) => {
      await pause(TIME_TO_PAINT);
      const { blocks, refusal } = splitBlocks(this.#text);
      if (refusal) return this.#refuse(t(`Statblock.Refusal.${refusal}`));
      this.#drafts = await draftsOf(blocks, this.#drafts, (done) => report(done, blocks.length));
      this.#reviewing = true;
      this.#onlyFlagged = false;
      this.#listDrafts();
    });
  }

  static async #create(this: Converter, event: MouseEvent): Promise<void> {
    if (isSecondClick(event)) return;
    const pending = this.#drafts.filter(({ isPending }) => isPending);
    await this.#work("creating", async (report) => {
      await createMonsters(pending, this.#folder, (done) => report(done, pending.length));
      const count = pending.filter(({ actor }) => actor).length;
      inform(count === 1 ? "Converter.createdOne" : "Converter.createdMany", { count });
    });
  }

  static #stop(this: Converter, event: MouseEvent): void {
    if (this.#progress && !isSecondClick(event)) this.#progress.stopped = true;
  }

  static #back(this: Converter): void {
    this.#reviewing = false;
    this.#refuse("");
    this.refresh();
    this.#focusStage();
  }

  static #settle(this: Converter, _event: Event, button: HTMLElement): void {
    const direction = button.dataset["direction"] === "ascending" ? "ascending" : "descending";
    for (const draft of this.#drafts.filter(hasUnsureAc)) draft.rereadAc((each) => settleAc(each, direction));
    this.refresh();
    this.#focusStage();
  }
}

let converter: Converter | undefined;

/** There is one, and it keeps its text and edits while closed. */
export function showConverter(): Promise<void> {
  converter ??= new Converter();
  return converter.show();
}
