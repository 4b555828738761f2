/** Follows client/applications/sheets/item-sheet.d.mts, which has drag and drop only in version 14. */
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { type Collection, type Data, type Doc, generation } from "../host.ts";
import { setDragData } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { copyEffect, dragDropFor, droppedDocument } from "./drops.ts";

type Item = Doc & { effects: Collection<Doc> };

const Version13 = class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Item {
    return this.document as Item;
  }

  get actor(): Doc | null {
    return this.document.parent;
  }
};

class DroppingItemSheet extends Version13 {
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    dragDropFor(this).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const effect = this.item.effects.get((event.currentTarget as HTMLElement).dataset.effectId ?? "");
    if (effect) setDragData(event, effect.toDragData());
  }

  _onDragOver(): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const dropped = await droppedDocument(TextEditor.getDragEventData(event));
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Doc): Promise<Doc | null> {
    return dropped.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, dropped) : null;
  }

  _onDropActiveEffect(_event: DragEvent, effect: Doc): Promise<Doc | null> {
    return copyEffect(effect, this.item);
  }
}

export const ItemSheetV2 = generation() < 14 ? Version13 : DroppingItemSheet;
