import { ITEM_TYPES } from "../../../data/index.ts";
import { lastPlace } from "../../../documents/item.ts";
import { t } from "../../../i18n.ts";
import { closestTo } from "../../common/input.ts";
import { edit, itemAt, type Sheet } from "../../common/sheet-document.ts";
import { showSheet } from "../../common/show-sheet.ts";
import { confirmDelete } from "./confirm-delete.ts";
import { storedAt } from "../../../data/paths.ts";

/** What the rows of an actor's sheet do to its items. */
export const itemActions = {
  async addItem(this: Sheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const parent = this.document;
    const type = ITEM_TYPES.find((each) => each === dataset.type);
    if (!(parent instanceof Actor) || !type) return;
    const data = { name: t(`Sheet.New.${type}`), type, sort: lastPlace(parent) };
    await showSheet(await Item.implementation.create(data, { parent }));
  },

  async openItem(this: Sheet, _event: Event, target: HTMLElement): Promise<void> {
    await showSheet(itemAt(this.document, target));
  },

  async deleteItem(this: Sheet, _event: Event, target: HTMLElement): Promise<void> {
    const item = itemAt(this.document, target);
    if (item) await confirmDelete(item);
  },

  /** Flips the switch named in `data-path`, such as `system.equipped`. */
  async toggleItem(this: Sheet, _event: Event, target: HTMLElement): Promise<void> {
    const item = itemAt(this.document, target);
    const { path = "" } = target.dataset;
    if (item) await edit(item, () => ({ [path]: !storedAt(item, path) }));
  },
};

/** Alt with the up or down arrow moves a row, as dragging it does. */
export async function sortByKey(actor: Actor.Implementation, event: KeyboardEvent): Promise<void> {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const row = closestTo(event, "[data-item-id]");
  if (!event.altKey || !step || !row?.parentElement) return;
  event.preventDefault();
  event.stopPropagation();
  const rows = [...row.parentElement.querySelectorAll<HTMLElement>(":scope > [data-item-id]")];
  const from = rows.indexOf(row);
  const order = rows.toSpliced(from, 1).toSpliced(Math.max(0, from + step), 0, row);
  const changes = order.map((element, index) => ({
    _id: element.getAttribute("data-item-id"),
    sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
  }));
  await actor.updateEmbeddedDocuments("Item", changes);
}
