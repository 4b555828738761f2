import { templatePath } from "../../constants.ts";
import { isItemOfType } from "../../data/guards.ts";
import { once } from "../../once.ts";
import { startChallenge } from "../challenge/open.ts";
import { closestTo, isSecondClick } from "../common/input.ts";
import { isElement } from "../common/nodes.ts";
import type { Sheet } from "../common/sheet-document.ts";
import { showSheet } from "../common/show-sheet.ts";
import { addGrant } from "./editing/grants.ts";
import type { PowersSheet, Refusals } from "./editing/power-edits.ts";
import { SheetMixin, tabsOf } from "./sheet.ts";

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

async function makeScroll(this: Sheet, event: MouseEvent): Promise<void> {
  const spell = this.document;
  if (!isItemOfType(spell, "ability") || isSecondClick(event)) return;
  const scrolls = await import("../../play/spells/scroll.ts");
  await showSheet((await once(`scroll ${spell.uuid}`, () => scrolls.makeScroll(spell))) ?? undefined);
}

async function updateHolders(this: Sheet): Promise<void> {
  if (isItemOfType(this.document, "class"))
    await (await import("../classes/update-holders.ts")).updateHolders(this.document);
}

async function editPower(this: PowersSheet, event: Event, element: HTMLElement): Promise<void> {
  if (event.type === "click" && isSecondClick(event as MouseEvent)) return;
  await (await import("./editing/power-edits.ts")).editPowers(this, element);
}

export class PennetraItemSheet extends SheetMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    position: { width: 640, height: 680 },
    actions: { openGrant, grantChosen, attempt, editPower, makeScroll, updateHolders },
  };
  static override PARTS = { sheet: { template: templatePath("sheets/item") } };
  static override TABS = tabsOf("details", "powers", "effects");

  refusals: Refusals = new Map();

  protected override async _prepareContext(
    options: foundry.applications.sheets.ItemSheetV2.RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const { itemView } = await import("./views/index.ts");
    return { ...(await super._prepareContext(options)), ...(await itemView(this.document, this.refusals)) };
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const { target } = event;
    if (isElement(target) && target.closest(".power-form")) void editPower.call(this, event, target);
    else super._onChangeForm(config, event);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.refusals.clear();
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
