import { templatePath } from "../../constants.ts";
import { warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { TACTICS } from "../../rules/tactics/outlook.ts";
import { SIDES, type Side } from "../../rules/round.ts";
// oxlint-disable-next-line no-restricted-imports -- each window has a button for the other, which loads it on demand
import { openBestiary } from "../bestiary/open.ts";
import { isFormControl, isSecondClick } from "../common/input.ts";
import { LiveWindow } from "../common/live-window.ts";
import { isElement, isTag } from "../common/nodes.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import type { RosterRow } from "./roster.ts";
import { ForecastSession } from "./session.ts";
import { choicesView } from "./setup-view.ts";

const CHANGES = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "deleteToken",
] as const;

function sideAt(target: EventTarget | null): Side | undefined {
  const section = isElement(target) ? target.closest<HTMLElement>("[data-side]") : null;
  return SIDES.find((side) => side === section?.dataset.side);
}

/** Every render reads the actors afresh, so each change only alters the session and renders. */
class ForecastWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-forecast",
    classes: ["pen-forecast"],
    position: { width: 880, height: 680 },
    window: { title: "PENNETRA.Forecast.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    actions: {
      add: ForecastWindow.#addChosen,
      browse: openBestiary,
      takeCombat: ForecastWindow.#takeCombat,
      clear: ForecastWindow.#clear,
      changeSide: ForecastWindow.#changeSide,
      remove: ForecastWindow.#remove,
      run: ForecastWindow.#run,
    },
  };

  static override PARTS = {
    body: {
      template: templatePath("forecast/forecast"),
      templates: ["setup", "result", "chart"].map((name) => templatePath(`forecast/${name}`)),
    },
  };

  readonly #session = new ForecastSession(() => void this.render());
  readonly #follow = foundry.utils.debounce(() => void this.render(), 50);
  /** Kept here because a render would put the list back to its first line. */
  #chosen = "";

  async show({ add = [], combat }: ForecastOptions): Promise<void> {
    const { roster } = this.#session;
    if (combat?.combatants.size) roster.takeCombat(combat);
    for (const uuid of add) await this.#add(uuid);
    await roster.read();
    if (!roster.rows.some(({ side }) => side === "party")) roster.addParty();
    await this.render({ force: true });
  }

  protected override async _prepareContext(): Promise<object> {
    await this.#session.update();
    return { ...this.#session.view, choices: choicesView(), chosen: this.#chosen };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    for (const hook of CHANGES) Hooks.on(hook, this.#follow);
    element.addEventListener("input", ({ target }) => this.#onInput(target));
    element.addEventListener("focusout", ({ target }) => this.#onLeave(target));
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => void this.#onDrop(event));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const hook of CHANGES) Hooks.off(hook, this.#follow);
    this.#session.end();
  }

  #rowAt(target: HTMLElement): RosterRow | undefined {
    const id = target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    return this.#session.roster.rows.find((row) => row.id === id);
  }

  async #add(uuid: unknown, side?: Side): Promise<void> {
    const added = typeof uuid === "string" && (await this.#session.roster.add(uuid, side));
    if (!added) warn("Forecast.notACreature");
  }

  async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    await this.#add((data as { uuid?: unknown } | null)?.uuid, sideAt(event.target));
    await this.render();
  }

  #onInput(target: EventTarget | null): void {
    if (!isFormControl(target)) return;
    const session = this.#session;
    const [row, side] = [this.#rowAt(target), sideAt(target)];
    const tactic = TACTICS.find((id) => id === target.value);
    if (target.name === "actor") this.#chosen = target.value;
    else if (target.name === "morale") session.morale = target.matches(":checked");
    else if (side && tactic) session.tactics[side] = tactic;
    else if (row && target.validity.valid) session.roster.setCount(row, Number(target.value));
    void this.render();
  }

  #onLeave(target: EventTarget | null): void {
    if (!isTag(target, "input")) return;
    if (!target.validity.valid) warn("Forecast.badCount");
    void this.render();
  }

  /** For a change that takes the pressed button away. */
  async #renderAndFocus(selector: string): Promise<void> {
    await this.render();
    (this.element.querySelector<HTMLElement>(selector) ?? this.element.querySelector("select"))?.focus();
  }

  static async #addChosen(this: ForecastWindow, event: MouseEvent): Promise<void> {
    if (isSecondClick(event)) return;
    if (this.#chosen) await once(`forecast ${this.#chosen}`, () => this.#add(this.#chosen));
    else warn("Forecast.chooseFirst");
    await this.render();
  }

  static async #takeCombat(this: ForecastWindow): Promise<void> {
    if (game.combat?.combatants.size) await this.show({ combat: game.combat });
    else warn("Forecast.noCombat");
  }

  static async #clear(this: ForecastWindow): Promise<void> {
    this.#session.roster.clear();
    await this.render();
  }

  static async #changeSide(this: ForecastWindow, event: MouseEvent, target: HTMLElement): Promise<void> {
    if (isSecondClick(event)) return;
    const row = this.#rowAt(target);
    if (row) this.#session.roster.changeSide(row);
    await this.#renderAndFocus(`[data-item-id="${row?.id}"] [data-action="changeSide"]`);
  }

  static async #remove(this: ForecastWindow, event: MouseEvent, target: HTMLElement): Promise<void> {
    if (isSecondClick(event)) return;
    const row = this.#rowAt(target);
    if (row) this.#session.roster.setCount(row, 0);
    await this.#renderAndFocus(`[data-side="${row?.side}"] select`);
  }

  static async #run(this: ForecastWindow, event: MouseEvent): Promise<void> {
    if (isSecondClick(event)) return;
    this.#session.stopOrRepeat();
    await this.render();
  }
}

let forecastWindow: ForecastWindow | undefined;

export async function showForecast(options: ForecastOptions): Promise<void> {
  await loadWindowStyles("forecast");
  await (forecastWindow ??= new ForecastWindow()).show(options);
}

export interface ForecastOptions {
  /** Actors to put in, by UUID. Naming one twice puts in two of it. */
  add?: readonly string[];
  /** Its combatants take the place of whoever is in the forecast. */
  combat?: Combat.Implementation | null | undefined;
}
