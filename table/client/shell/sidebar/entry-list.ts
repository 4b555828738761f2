import { type Child, h, icon } from "../../applications/dom.ts";
import { setDragData } from "../../applications/ux/drag-drop.ts";
import { DOCUMENT_ICONS } from "../../applications/ux/links.ts";

interface Entry {
  id: string;
  uuid: string;
  name: string;
  documentName: string;
  img?: string | null | undefined;
}

/** A row that opens on a click and can be dragged, with the markup of Foundry's directories. */
export function entryRow(entry: Entry, open: () => unknown, ...controls: Child[]): HTMLElement {
  const { id, uuid, name, img, documentName: type } = entry;
  const picture = img
    ? h("img", { class: "thumbnail", src: img, alt: "", loading: "lazy", draggable: "false" })
    : icon(DOCUMENT_ICONS[type] ?? "fa-file");
  const ondragstart = (event: DragEvent): void => setDragData(event, { type, uuid });
  return h(
    "li",
    { class: "directory-item entry", "data-entry-id": id, "data-name": name, draggable: "true", ondragstart },
    h("button", { type: "button", class: "entry-name", onclick: open }, picture, h("span", {}, name)),
    ...controls,
  );
}

/** The header and the searchable list of a directory. */
export function directory(title: string, rows: HTMLElement[], ...actions: Child[]): Child[] {
  const search = h("input", { type: "search", placeholder: "Search", "aria-label": `Search ${title}` });
  search.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    for (const row of rows) row.hidden = !row.dataset.name?.toLowerCase().includes(wanted);
  });
  const buttons = h("div", { class: "header-actions action-buttons flexrow" }, ...actions);
  const list = h("ol", { class: "directory-list plain", "aria-label": title });
  for (const row of rows) list.append(row);
  return [
    h("header", { class: "directory-header flexcol" }, buttons, search),
    list,
    h("footer", { class: "directory-footer action-buttons flexcol" }),
  ];
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name);
}
