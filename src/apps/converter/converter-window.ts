import { SYSTEM_ID, templatePath } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { isFormControl, isSecondClick } from "../common/input.ts";
import { ListWindow } from "../common/list-window.ts";
import { isTag } from "../common/nodes.ts";
import { showSheet } from "../common/show-sheet.ts";
import { VirtualList } from "../common/virtual-list.ts";
import { correctPower } from "./correct-power.ts";
import type { MonsterDraft } from "./draft.ts";
import { enter } from "./enter.ts";
import { bindPasteBox } from "./paste-box.ts";
import { ConverterSession, type Task } from "./session.ts";
import { blockView, footerView, rowView, summaryView } from "./views.ts";

/** An action on the selected block. */
function onSelected(act: (draft: MonsterDraft, row: number) => unknown) {
  return async function (this: Converter, _event: Event, button: HTMLElement): Promise<void> {
    if (this.selected) await act(this.selected, Number(button.dataset["row"]));
    this.refresh();
  };
}

class Converter extends ListWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-converter",
    classes: [SYSTEM_ID, "pen-list-window", "pen-converter"],
    position: { width: 980, height: 720 },
    window: { title: "PENNETRA.Converter.title", icon: "fa-solid fa-paste", resizable: true },
    actions: {
      read: Converter.#read,
      back: Converter.#back,
      create: Converter.#create,
      stop: Converter.#stop,
      settle: Converter.#settle,
      flip: onSelected((draft) =>
        draft.readAcAs(draft.edited.reading.acAscending === null ? "ascending" : "descending"),
      ),
      addAttack: onSelected((draft) => draft.editAttack(draft.edited.rows.length, {})),
      toggleAttack: onSelected((draft, row) =>
        draft.editAttack(row, { removed: !draft.edited.rows[row]?.removed }),
      ),
      correctPower: onSelected(correctPower),
      togglePower: onSelected((draft, row) => draft.togglePower(row)),
      toggleDefense: onSelected((draft, row) => draft.toggleDefense(row)),
      openSheet: onSelected(({ actor }) => showSheet(actor)),
    },
  };

  static override PARTS = { frame: { template: templatePath("converter/frame") } };

  protected readonly topic = "converter";
  protected readonly regions = ["summary", "row", "block", "footer"];

  readonly #session = new ConverterSession(() => this.refresh());
  #list: VirtualList<MonsterDraft> | undefined;

  get selected(): MonsterDraft | undefined {
    return this.#list?.selected;
  }

  async show(): Promise<void> {
    await this.render({ force: true });
    this.#focusStage();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#list = new VirtualList<MonsterDraft>(this.find("[role=listbox]"), {
      keyOf: ({ key }) => key,
      draw: (draft) => this.html("row", rowView(draft)),
      onSelect: (draft) => this.draw("block", blockView(draft, this.#session.progress !== null), draft?.key),
      onOpen: () => this.find('[data-region="block"]').querySelector<HTMLElement>('[name="name"]')?.focus(),
    });
    bindPasteBox(this.find("textarea"), this.#session.text, {
      onInput: (text) => {
        this.#session.text = text;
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
    const session = this.#session;
    this.find(".paste").hidden = session.reviewing;
    this.find(".review").hidden = !session.reviewing;
    this.find<HTMLTextAreaElement>("textarea").readOnly = session.progress !== null;
    this.draw("summary", summaryView(session));
    this.draw("footer", footerView(session));
    this.#list.show(this.#list.items);
  }

  /** A block stays listed when its last flag is settled, so that it doesn't vanish in the middle of an edit. */
  #listDrafts(): void {
    const { drafts, onlyFlagged } = this.#session;
    this.#list?.show(onlyFlagged ? drafts.filter(({ isFlagged }) => isFlagged) : drafts, { fromTop: true });
  }

  #focusStage(): void {
    if (this.#list) this.find(this.#session.reviewing ? "[role=listbox]" : "textarea").focus();
  }

  #refuse(reason: string): void {
    if (this.#list) this.find("[role=alert]").textContent = reason;
  }

  #onChange(control: EventTarget | null): void {
    if (!isFormControl(control)) return;
    if (control.name === "folder") this.#session.folder = control.value;
    else if (control.name === "softenAll") this.#session.softenAll(control.matches(":checked"));
    else if (control.name === "onlyFlagged") {
      this.#session.onlyFlagged = !this.#session.onlyFlagged;
      this.#listDrafts();
    } else if (this.selected) this.#refuse(enter(this.selected, control) ?? "");
    // No longer half-typed, so the redraw may put the accepted value in its place.
    if (isTag(control, "input")) control.defaultValue = control.value;
    this.refresh();
  }

  /** A second press of its button does nothing. */
  async #work(task: Task): Promise<void> {
    if (this.#session.progress) return;
    this.#refuse("");
    const running = this.#session.run(task);
    this.#focusStage();
    const refusal = await running;
    // The user may have gone on to type somewhere else.
    const hadFocus = this.#list && this.element.matches(":focus-within");
    if (refusal) this.#refuse(refusal);
    else if (task === "reading") this.#listDrafts();
    this.refresh();
    if (hadFocus) this.#focusStage();
  }

  static #read(this: Converter): Promise<void> {
    return this.#work("reading");
  }

  // The Read, Create and Stop buttons replace each other in one spot, so a double click on one would also
  // press the next.
  static async #create(this: Converter, event: MouseEvent): Promise<void> {
    if (!isSecondClick(event)) await this.#work("creating");
  }

  static #stop(this: Converter, event: MouseEvent): void {
    if (!isSecondClick(event)) this.#session.stop();
  }

  static #back(this: Converter): void {
    this.#session.reviewing = false;
    this.#refuse("");
    this.refresh();
    this.#focusStage();
  }

  static #settle(this: Converter, _event: Event, button: HTMLElement): void {
    this.#session.settleUnsureAcs(button.dataset["direction"] === "ascending" ? "ascending" : "descending");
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
