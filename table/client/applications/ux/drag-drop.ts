/** Follows client/applications/ux/drag-drop.d.mts. */
import { tracked } from "../queue.ts";

type Action = "dragstart" | "dragover" | "drop" | "dragenter" | "dragleave" | "dragend";
type Permission = "dragstart" | "drop";

interface Configuration {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<Permission, (selector: string | null) => boolean>>;
  callbacks?: Partial<Record<Action, (event: DragEvent) => unknown>>;
}

export class DragDrop {
  dragSelector: string | null;
  dropSelector: string | null;
  permissions: NonNullable<Configuration["permissions"]>;
  callbacks: NonNullable<Configuration["callbacks"]>;

  constructor({
    dragSelector = null,
    dropSelector = null,
    permissions = {},
    callbacks = {},
  }: Configuration = {}) {
    this.dragSelector = dragSelector;
    this.dropSelector = dropSelector;
    this.permissions = permissions;
    this.callbacks = callbacks;
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  /** Handlers are assigned and not added, so binding after every render never doubles a drop. */
  bind(html: HTMLElement): this {
    const mayDrag = this.can("dragstart", this.dragSelector);
    for (const element of this.dragSelector ? html.querySelectorAll<HTMLElement>(this.dragSelector) : []) {
      element.draggable = mayDrag;
      for (const action of ["dragstart", "dragend"] as const) {
        element[`on${action}`] = mayDrag ? (event) => this.#handle(event, action) : null;
      }
    }
    const selector = this.dropSelector;
    const mayDrop = this.can("drop", selector);
    for (const element of !selector || html.matches(selector)
      ? [html]
      : html.querySelectorAll<HTMLElement>(selector)) {
      for (const action of ["dragover", "drop", "dragenter", "dragleave"] as const) {
        element[`on${action}`] = mayDrop ? (event) => this.#handle(event, action) : null;
      }
    }
    return this;
  }

  can(action: Permission, selector: string | null): boolean {
    return this.permissions[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: Action): void {
    void tracked(this.callbacks[action]?.(event));
  }

  #handle(event: DragEvent, action: Action): void {
    if (action === "dragover" || action === "drop") event.preventDefault();
    this.callback(event, action);
    if (action === "dragstart" && event.dataTransfer?.items.length) event.stopPropagation();
  }
}

export function setDragData(event: DragEvent, data: unknown): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}
