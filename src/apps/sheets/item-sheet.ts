import { templatePath } from "../../constants.ts";
import { isItemOfType } from "../../data/guards.ts";
import { startChallenge } from "../challenge/open.ts";
import { closestTo } from "../common/input.ts";
import { showSheet } from "../common/show-sheet.ts";
import { addGrant } from "./editing/grants.ts";
import { SheetMixin, tabsOf, type Sheet } from "./sheet.ts";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

async function openGrant(_event: Event, { dataset: { uuid = "" } }: HTMLElement): Promise<void> {
  const item = await fromUuid(uuid);
  if (item instanceof Item) await showSheet(item);
}

async function grantChosen(this: Sheet, _event: Event, button: HTMLElement): Promise<void> {
  const uuid = button.parentElement?.querySelector("select")?.value;
  if (uuid && isItemOfType(this.document, "class")) await addGrant(this.document, uuid);
}

function attempt(this: Sheet): void {
  if (isItemOfType(this.document, "challenge")) void startChallenge(this.document);
}

export class PennetraItemSheet extends SheetMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    position: { width: 560, height: 640 },
    actions: { openGrant, grantChosen, attempt },
  };
  static override PARTS = { sheet: { template: templatePath("sheets/item") } };
  static override TABS = tabsOf("details", "effects");

  protected override async _prepareContext(
    options: foundry.applications.sheets.ItemSheetV2.RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const { itemView } = await import("./views/index.ts");
    return { ...(await super._prepareContext(options)), ...(await itemView(this.document)) };
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const item = this.document;
    if (!isItemOfType(item, "class")) return;
    const { DragDrop, TextEditor } = foundry.applications.ux;
    const drop = async (event: DragEvent): Promise<void> => {
      // A link dropped into the description is the editor's.
      if (closestTo(event, "prose-mirror.active")) return;
      const { uuid } = TextEditor.implementation.getDragEventData(event) as { uuid?: unknown };
      if (typeof uuid === "string") await addGrant(item, uuid);
    };
    // Inside the window, because from version 14 the window itself takes dropped effects.
    new DragDrop.implementation({
      dropSelector: ".pen-sheet",
      permissions: { drop: () => this.isEditable },
      callbacks: { drop },
    }).bind(this.element);
  }
}
