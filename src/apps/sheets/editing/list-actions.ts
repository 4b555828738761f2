import { fields } from "../../../data/fields.ts";
import { isSecondClick } from "../../common/input.ts";
import { editList, type Sheet } from "../../common/sheet-document.ts";
import { fieldAt } from "../../../data/paths.ts";

/** Each button names its list in `data-path`. */
export const listActions = {
  async addRow(this: Sheet, _event: Event, { dataset: { path = "" } }: HTMLElement): Promise<void> {
    const field = fieldAt(this.document, `${path}.0`);
    const blank: unknown = field instanceof fields.SchemaField ? field.clean({}) : "";
    await editList(this.document, path, (rows) => [...rows, blank]);
  },

  async removeRow(
    this: Sheet,
    event: MouseEvent,
    { dataset: { path = "", index } }: HTMLElement,
  ): Promise<void> {
    // The second click of a double click would take the row that moved up.
    if (isSecondClick(event)) return;
    await editList(this.document, path, (rows) => rows.toSpliced(Number(index), 1));
  },

  async toggleEntry(
    this: Sheet,
    _event: Event,
    { dataset: { path = "", entry } }: HTMLElement,
  ): Promise<void> {
    if (!this.isEditable) return;
    await editList(this.document, path, (rows) =>
      rows.includes(entry) ? rows.filter((row) => row !== entry) : [...rows, entry],
    );
  },
};
