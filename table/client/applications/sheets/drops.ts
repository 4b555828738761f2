/** What actor and item sheets share about dragging and dropping. */
import { type Data, type Doc, host } from "../host.ts";
import { DragDrop } from "../ux/drag-drop.ts";

export interface DropTarget {
  _canDragStart(selector: string | null): boolean;
  _canDragDrop(selector: string | null): boolean;
  _onDragStart(event: DragEvent): Promise<void>;
  _onDragOver(event: DragEvent): void;
  _onDrop(event: DragEvent): Promise<void>;
}

export function dragDropFor(sheet: DropTarget): DragDrop {
  return new DragDrop({
    dragSelector: ".draggable",
    permissions: { dragstart: sheet._canDragStart.bind(sheet), drop: sheet._canDragDrop.bind(sheet) },
    callbacks: {
      dragstart: sheet._onDragStart.bind(sheet),
      dragover: sheet._onDragOver.bind(sheet),
      drop: sheet._onDrop.bind(sheet),
    },
  });
}

export async function droppedDocument({ uuid }: Data): Promise<Doc | null> {
  return typeof uuid === "string" ? host.fromUuid(uuid) : null;
}

export async function copyEffect(effect: Doc, parent: Doc): Promise<Doc | null> {
  if (!parent.isOwner || effect.parent === parent || effect.parent?.parent === parent) return null;
  const [created] = await parent.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
  return created ?? null;
}
