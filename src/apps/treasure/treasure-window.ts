import { templatePath } from "../../constants.ts";
import type { Character } from "../../data/guards.ts";
import { warn } from "../../notifications.ts";
import { named } from "../../play/writer/asked.ts";
import { isFormControl } from "../common/input.ts";
import { LiveWindow } from "../common/live-window.ts";
import { loadPartial } from "../common/partials.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { ownCharacters } from "./views.ts";

const THING_PARTIAL = templatePath("treasure/thing");
const CUSTOMER_PARTIAL = templatePath("treasure/customer");

/** What the stash, the shop and Bring it home share. They follow the table, and keep what is being typed. */
export class TreasureWindow extends LiveWindow {
  /** By the control's name, until it has been used. */
  readonly typed = new Map<string, string>();
  #isWatching = false;

  get customer(): Character | undefined {
    const own = ownCharacters();
    const chosen = own.find(({ id }) => id === this.typed.get("customer")) ?? own[0];
    // Selecting another token mustn't change who pays.
    if (chosen) this.typed.set("customer", chosen.id ?? "");
    return chosen;
  }

  /** The whole number in a field, or `usual` if it wasn't touched. Anything else is null, with a warning. */
  countIn(name: string, usual: number): number | null {
    const text = this.typed.get(name)?.trim() ?? String(usual);
    if (/^\d{0,9}$/.test(text)) return Number(text);
    warn("Treasure.notWhole", { text });
    return null;
  }

  async show(): Promise<void> {
    await Promise.all([
      ...["campaign", "treasure"].map(loadWindowStyles),
      ...[THING_PARTIAL, CUSTOMER_PARTIAL].map((path) => loadPartial(path)),
    ]);
    if (!this.rendered) this.typed.clear();
    this.#watch();
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>("[data-first]")?.focus();
  }

  /** An item has been dropped on the window. */
  protected async takeDrop(_item: Item.Implementation): Promise<void> {}

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      if (!isFormControl(target) || "setting" in target.dataset) return;
      this.typed.set(target.name, target.value);
      void this.render();
    });
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#drop(event));
  }

  async #drop(event: DragEvent): Promise<void> {
    const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    event.preventDefault();
    const dropped = await named(Reflect.get(Object(data), "uuid"));
    if (dropped instanceof Item.implementation) await this.takeDrop(dropped);
  }

  #watch(): void {
    if (this.#isWatching) return;
    this.#isWatching = true;
    // A closed window isn't drawn.
    const refresh = (): void => void (this.rendered && this.render());
    for (const name of ["Actor", "Item", "ActiveEffect", "Setting"] as const)
      for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${name}`, refresh);
  }
}

export function thingAt(target: HTMLElement): string {
  return target.closest<HTMLElement>("[data-identity]")?.dataset.identity ?? "";
}
