/** Stands in for client/applications/sheets/roll-table-sheet.d.mts: the results, and a button to draw one. */
import { DomSheet } from "../api/dom-application.ts";
import { type Child, h, parseHTML, textButton } from "../dom.ts";
import type { Collection, Data, Doc } from "../host.ts";
import { TextEditor } from "../ux/text-editor.ts";

interface Result {
  range: [number, number];
  name: string;
  description: string;
  documentUuid?: string | null;
}

interface RollTable extends Doc {
  formula: string;
  description: string;
  results: Collection<Result>;
  draw(): Promise<unknown>;
}

export class RollTableSheet extends DomSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["roll-table-sheet"], tag: "div" };

  override async _renderHTML(): Promise<Child[]> {
    const table = this.document as RollTable;
    const rows = await Promise.all(
      table.results.contents.toSorted((a, b) => a.range[0] - b.range[0]).map(drawRow),
    );
    const head = h("thead", {}, h("tr", {}, h("th", {}, table.formula || "Roll"), h("th", {}, "Result")));
    return [
      h("div", {}, parseHTML(await TextEditor.enrichHTML(table.description))),
      h("table", {}, head, h("tbody", {}, ...rows)),
      h(
        "footer",
        { class: "form-footer" },
        textButton("Draw", () => table.draw(), "fa-dice-d20"),
      ),
    ];
  }
}

async function drawRow({
  range: [low, high],
  name,
  description,
  documentUuid,
}: Result): Promise<HTMLElement> {
  const link = documentUuid && parseHTML(await TextEditor.enrichHTML(`@UUID[${documentUuid}]`));
  return h(
    "tr",
    {},
    h("td", {}, low === high ? `${low}` : `${low}–${high}`),
    h("td", {}, link || h("strong", {}, name), " ", parseHTML(await TextEditor.enrichHTML(description))),
  );
}
