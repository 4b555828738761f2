/** Follows client/applications/sheets/actor-sheet.d.mts. */
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { closest } from "../dom.ts";
import { type Actor, type Data, type Doc, host } from "../host.ts";
import { setDragData } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { copyEffect, dragDropFor, droppedDocument } from "./drops.ts";

const SORT_GAP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): Doc | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    dragDropFor(this).bind(this.element);
  }

  _canDragStart(_selector: string | null): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if (closest(event, "[data-link]")) return;
    const { itemId = "", effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!host.Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await droppedDocument(data);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Doc): Promise<Doc | null> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "ActiveEffect") return this._onDropActiveEffect(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    return dropped.documentName === "Folder" ? this._onDropFolder(event, dropped) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Doc): Promise<Doc | null> {
    return copyEffect(effect, this.actor);
  }

  async _onDropActor(_event: DragEvent, _actor: Doc): Promise<Doc | null> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Doc): Promise<Doc | null> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Doc): Promise<Doc | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid)
      return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.get(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created ?? null;
  }

  /** An item's siblings are the rows beside the one that it was dropped on. */
  _onSortItem(event: DragEvent, item: Doc): Promise<Doc[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const itemOf = (element: Element): Doc | undefined =>
      this.actor.items.get(element.getAttribute("data-item-id") ?? "");
    const target = row && itemOf(row);
    if (!target || target.id === item.id) return undefined;
    const rows = [...(row.parentElement?.children ?? [])].flatMap((element) => itemOf(element) ?? []);
    const order = rows.filter(({ id }) => id !== item.id).sort((a, b) => a.sort - b.sort);
    order.splice(order.indexOf(target) + (item.sort > target.sort ? 0 : 1), 0, item);
    const changes = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_GAP }));
    return this.actor.updateEmbeddedDocuments("Item", changes);
  }
}
