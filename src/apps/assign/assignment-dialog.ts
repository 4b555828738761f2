import { focusedPage, inFocusedWindow } from "../../compat.ts";
import { SYSTEM_ID, templatePath } from "../../constants.ts";
import { rankAssignments, swapSlots, type Order } from "../../rules/assignment.ts";
import { DIE_PARTIAL } from "../common/die-face.ts";
import { closestTo } from "../common/input.ts";
import { isTag } from "../common/nodes.ts";
import { boardContext, type BoardState } from "./board.ts";
import type { AssignmentTask, Choice } from "./task.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function slotAt(event: Event): number | null {
  const slot = closestTo(event, "[data-slot]")?.dataset["slot"];
  return slot === undefined ? null : Number(slot);
}

const open = new Map<string, AssignmentDialog>();

class AssignmentDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [SYSTEM_ID, "pen-assign"],
    position: { width: 640 },
    window: { icon: "fa-solid fa-dice" },
    form: { handler: AssignmentDialog.#confirm },
    actions: { fold: AssignmentDialog.#fold },
  };

  // The controls are drawn once, so that typing in them is never cut short.
  static override PARTS = {
    board: { template: templatePath("assign/board"), templates: [DIE_PARTIAL], scrollable: [".pen-choices"] },
    controls: { template: templatePath("assign/controls") },
  };

  readonly #task: AssignmentTask<unknown>;
  readonly #answer: (choice: Choice | null) => void;
  /** The element that had the focus before this opened. It gets the focus back on closing. */
  readonly #opener = focusedPage().querySelector<HTMLElement>("button:focus-visible");
  #settings = new FormData();
  /** The order that the user picked. While it is null, the best order for the current controls is shown. */
  #chosen: Order | null = null;
  #held: number | null = null;
  #dragged: number | null = null;
  #unfolded = false;

  constructor(task: AssignmentTask<unknown>, answer: (choice: Choice | null) => void) {
    super({ window: { title: task.title } });
    this.#task = task;
    this.#answer = answer;
    for (const { name, value, checked, locked } of task.controls.flatMap(({ items }) => items)) {
      if (checked && !locked) this.#settings.append(name, value);
    }
  }

  get #board(): BoardState<unknown> {
    const prospect = this.#task.prospect(this.#settings);
    const choices = rankAssignments(prospect.contest);
    const best = choices.find(({ outcome }) => !prospect.isWasted?.(outcome)) ?? choices[0];
    return {
      dice: this.#task.dice,
      prospect,
      choices,
      order: this.#chosen ?? best?.order ?? [],
      held: this.#held,
      unfolded: this.#unfolded,
    };
  }

  protected override async _prepareContext(): Promise<object> {
    const { heading, img, confirm, controls } = this.#task;
    return { rootId: this.id, heading, img, confirm, controls, ...boardContext(this.#board) };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("input", (event) => this.#onInput(event));
    element.addEventListener("click", (event) => this.#pick(slotAt(event)));
    element.addEventListener("keydown", (event) => this.#onKey(event));
    element.addEventListener("dragstart", (event) => {
      this.#dragged = slotAt(event);
      event.dataTransfer?.setData("text/plain", "");
    });
    element.addEventListener("dragover", (event) => {
      if (this.#dragged !== null && slotAt(event) !== null) event.preventDefault();
    });
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#swap(this.#dragged, slotAt(event));
    });
    element.addEventListener("dragend", () => (this.#dragged = null));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#answer(null);
    this.#opener?.focus();
  }

  #focus(selector: string): void {
    this.element.querySelector<HTMLElement>(selector)?.focus();
  }

  async show(): Promise<void> {
    await this.render({ force: true, ...(!this.rendered && inFocusedWindow()) });
    this.#focus('[name="choice"]:checked');
  }

  async #redraw(): Promise<void> {
    await this.render({ parts: ["board"] });
    if (this.rendered)
      this.element.querySelector('[name="choice"]:checked')?.scrollIntoView({ block: "nearest" });
  }

  #onInput({ target, currentTarget }: Event): void {
    if (!isTag(target, "input") || !isTag(currentTarget, "form")) return;
    if (target.name === "choice") this.#chosen = this.#board.choices[Number(target.value)]?.order ?? null;
    else this.#settings = new FormData(currentTarget);
    this.#held = null;
    void this.#redraw();
  }

  /** With two dice there is only one swap, so one click makes it. */
  #pick(slot: number | null): void {
    if (slot === null) return;
    const other = this.#board.order.length === 2 ? 1 - slot : this.#held;
    if (other !== null) return void this.#swap(other, slot);
    this.#held = slot;
    void this.#redraw();
  }

  async #swap(from: number | null, to: number | null): Promise<void> {
    if (from === null || to === null) return;
    this.#chosen = swapSlots(this.#board.order, from, to);
    this.#held = this.#dragged = null;
    await this.#redraw();
    if (this.rendered) this.#focus(`[data-slot="${to}"] button`);
  }

  #onKey(event: KeyboardEvent): void {
    const [slot, step] = [slotAt(event), ARROW_STEPS[event.key]];
    const hasOwnUse = closestTo(event, ".window-header, .pen-fold") !== null;
    if (event.key === "Escape") void this.close();
    else if (event.key === "Enter" && !hasOwnUse) {
      // Enter may still be held down from pressing the weapon's button, so a repeat doesn't confirm.
      if (!event.repeat) (this.element as HTMLFormElement).requestSubmit();
    } else if (slot !== null && step) {
      const { length } = this.#board.order;
      void this.#swap(slot, (slot + step + length) % length);
    } else return;
    // Foundry would go on to move the selected token, or close every other window.
    event.preventDefault();
    event.stopPropagation();
  }

  static async #fold(this: AssignmentDialog): Promise<void> {
    this.#unfolded = !this.#unfolded;
    await this.#redraw();
    if (this.rendered) this.#focus(".pen-fold");
  }

  static async #confirm(this: AssignmentDialog): Promise<void> {
    const { prospect, order } = this.#board;
    if (prospect.obstacle) return this.#focus(".pen-obstacle");
    this.#answer({ order, settings: this.#settings });
    await this.close({ animate: false });
  }
}

/** Has the user put dice in slots. Null when they close the window, or have this very task open already. */
export async function askAssignment<Outcome>(task: AssignmentTask<Outcome>): Promise<Choice | null> {
  const already = open.get(task.id);
  if (already) return already.show().then(() => null);
  return new Promise<Choice | null>((resolve, reject) => {
    const dialog = new AssignmentDialog(task, resolve);
    open.set(task.id, dialog);
    dialog.show().catch(reject);
  }).finally(() => open.delete(task.id));
}

/** Closes the window of a task that has been settled elsewhere, as when the GM finishes a player's card. */
export function withdrawAssignment(id: string): void {
  void open.get(id)?.close();
}

export async function showOpenAssignments(): Promise<void> {
  for (const dialog of open.values()) await dialog.show();
}
