import { changeAt, listOf, storedAt } from "../../data/paths.ts";
import { createQueue } from "../../queue.ts";

export type SheetDocument = Actor.Implementation | Item.Implementation;

// Each edit starts from what the one before it saved, however quickly they come.
const inOrder = createQueue();

/** Gives whether anything changed. */
export function edit(document: SheetDocument, changes: () => Record<string, unknown>): Promise<boolean> {
  const writable = document as unknown as { update(data: object): Promise<unknown> };
  return inOrder(async () => Boolean(await writable.update(foundry.utils.expandObject(changes()))));
}

export function editList(
  document: SheetDocument,
  path: string,
  change: (rows: unknown[]) => unknown[],
): Promise<boolean> {
  return edit(document, () => changeAt(document, path, change(listOf(storedAt(document, path)))));
}

/** The item whose row the element is in. */
export function itemAt(document: SheetDocument, element: Element): Item.Implementation | undefined {
  const id = element.closest("[data-item-id]")?.getAttribute("data-item-id");
  return id && document instanceof Actor ? document.items.get(id) : undefined;
}

/** The index of the power whose row or line the element is in. */
export function powerAt(element: Element): number | undefined {
  const index = element.closest("[data-power]")?.getAttribute("data-power");
  return index ? Number(index) : undefined;
}

/** What an action needs of the sheet that it was clicked on. */
export interface Sheet {
  document: SheetDocument;
  isEditable: boolean;
}
