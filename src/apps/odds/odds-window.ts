import { templatePath } from "../../constants.ts";
import type { Creature, ItemOf } from "../../data/guards.ts";
import { warn } from "../../notifications.ts";
import { coveredPoints } from "../../rules/coverage.ts";
import { BASE_DODGE } from "../../rules/defense.ts";
import { RULESET_IDS } from "../../rules/rulesets/ruleset.ts";
import { isFormControl, isSecondClick, type FormControl } from "../common/input.ts";
import { LiveWindow } from "../common/live-window.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { loadCatalogue, type Comparables } from "./catalogue.ts";
import { MEASURES, type ComparisonSettings } from "./comparison.ts";
import {
  contenderOf,
  MAX_ROWS,
  openingRows,
  rowsOfActor,
  type Contender,
  type ComparisonRow,
} from "./rows.ts";
import { oddsView } from "./view.ts";

const ID = "pennetra-odds";
const MAX_DODGE = 99;
const REDRAW_DELAY_MS = 100;
/** Chain, the middle of the usual Defenses. */
const FIRST_CHARTED = 2;

function heaviest(armor: readonly ItemOf<"armor">[]): ItemOf<"armor"> | undefined {
  const weight = ({ system }: ItemOf<"armor">): number => system.dr * coveredPoints(system.coverage);
  return armor.toSorted((a, b) => weight(b) - weight(a))[0];
}

function changeRow(row: ComparisonRow, field: string, value: string, checked: boolean): void {
  if (field === "who" || field === "weapon") row[field] = value;
  if (field === "strong" || field === "raging") row[field] = checked;
  if (field === "ruleset") row.ruleset = RULESET_IDS.find((id) => id === value) ?? row.ruleset;
}

class OddsWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["pen-odds-window"],
    position: { width: 860 },
    window: { icon: "fa-solid fa-chart-simple", title: "PENNETRA.Odds.title" },
    actions: { addRow: OddsWindow.#addRow, removeRow: OddsWindow.#removeRow },
  };

  static override PARTS = { body: { template: templatePath("odds/window") } };

  #rows: ComparisonRow[] = [];
  readonly #catalogue: Comparables;
  readonly #terms: ComparisonSettings;
  #column = FIRST_CHARTED;

  constructor(catalogue: Comparables) {
    super();
    this.#catalogue = catalogue;
    this.#terms = {
      measure: "damage",
      switches: new Set(),
      dodge: BASE_DODGE,
      armor: heaviest(catalogue.armor),
    };
  }

  startFrom(actor: Creature): void {
    if (actor.pack) this.#catalogue.guest = actor;
    this.#rows = rowsOfActor(actor);
  }

  #contenders(rows: readonly ComparisonRow[]): Contender[] {
    return rows.flatMap((row) => contenderOf(row, this.#catalogue) ?? []);
  }

  protected override async _prepareContext(): Promise<object> {
    const chosen = this.#contenders(this.#rows);
    const contenders = chosen.length ? chosen : this.#contenders(openingRows(this.#catalogue));
    this.#rows = contenders.map(({ row }) => row);
    return oddsView(contenders, this.#catalogue, this.#terms, this.#column);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      if (isFormControl(target)) this.#change(target);
    });
  }

  #change(control: FormControl): void {
    const {
      value,
      dataset: { field = "", row: index },
    } = control;
    const checked = "checked" in control && control.checked;
    const [terms, row] = [this.#terms, this.#rows[Number(index)]];
    if (row) changeRow(row, field, value, checked);
    if (field === "measure") terms.measure = MEASURES.find((id) => id === value) ?? terms.measure;
    if (field === "switch") terms.switches[checked ? "add" : "delete"](value);
    if (field === "column") this.#column = Number(value);
    if (field === "armor") terms.armor = this.#catalogue.armor.find(({ uuid }) => uuid === value);
    if (field === "dodge") {
      // It no longer holds unread typing, so the next render may overwrite it.
      control.setAttribute("value", value);
      if (/^\d+$/.test(value.trim()) && Number(value) <= MAX_DODGE) terms.dodge = Number(value);
      else warn("Odds.badDodge", { max: MAX_DODGE });
    }
    void this.render();
  }

  async #showRows(rows: ComparisonRow[], focused: number): Promise<void> {
    this.#rows = rows.slice(0, MAX_ROWS);
    await this.render();
    this.element
      .querySelector<HTMLElement>(`select[data-row="${Math.min(focused, this.#rows.length - 1)}"]`)
      ?.focus();
  }

  static async #addRow(this: OddsWindow, event: MouseEvent): Promise<void> {
    const last = this.#rows.at(-1);
    if (last && !isSecondClick(event)) await this.#showRows([...this.#rows, { ...last }], this.#rows.length);
  }

  static async #removeRow(this: OddsWindow, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    // The second click of a double click would take the row that moved up.
    if (!isSecondClick(event))
      await this.#showRows(this.#rows.toSpliced(Number(dataset.row), 1), Number(dataset.row));
  }
}

let shown: OddsWindow | undefined;

// A GM may be tuning a weapon on its sheet, with the window beside it.
const redrawSoon = foundry.utils.debounce(() => void shown?.render(), REDRAW_DELAY_MS);
for (const hook of ["updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const) {
  Hooks.on(hook, () => {
    if (shown?.rendered) redrawSoon();
  });
}

export async function showOdds(actor?: Creature): Promise<void> {
  const [catalogue] = await Promise.all([loadCatalogue(), loadWindowStyles("odds")]);
  if (!shown || shown.state === OddsWindow.RENDER_STATES.CLOSED) shown = new OddsWindow(catalogue);
  if (actor) shown.startFrom(actor);
  await shown.render({ force: true });
  shown.element.querySelector<HTMLElement>("input:checked")?.focus();
}
