import type { Data } from "../../common/utils/index.ts";
import { type Child, h, icon } from "../applications/dom.ts";
import { Hooks } from "../core/hooks.ts";

export type { Child };
type Attributes = Record<string, string | number | boolean | undefined>;

/** Builds an element, with booleans spelled out as ARIA wants them. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const spelledOut = Object.entries(attributes).map(([name, value]) => [name, value?.toString()]);
  return h(tag, Object.fromEntries(spelledOut), ...children);
}

export function fill(node: Element, ...children: Child[]): void {
  node.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** For content with no listeners, which is drawn far more often than it changes. */
export function fillIfChanged(node: Element, ...children: Child[]): void {
  const fresh = node.cloneNode() as Element;
  fill(fresh, ...children);
  if (!fresh.isEqualNode(node)) node.replaceChildren(...fresh.childNodes);
}

export function button(
  attributes: Attributes,
  onClick: (event: MouseEvent) => unknown,
  ...children: Child[]
): HTMLButtonElement {
  const node = element("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", onClick);
  return node;
}

export function iconButton(
  label: string,
  name: string,
  onClick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  return button(
    { class: "icon-button", "aria-label": label, title: label, ...attributes },
    onClick,
    icon(`fa-${name}`),
  );
}

/** Replaces an element's content. The focus stays on the control that has the same `data-key`. */
export function redraw(root: Element, ...children: Child[]): void {
  const key = root.querySelector<HTMLElement>(":focus")?.dataset.key;
  fill(root, ...children);
  if (key) root.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

/** Calls `draw` once after each batch of changes to documents of these kinds. */
export function redrawOnChanges(documentNames: string[], draw: () => void): () => void {
  let pending = false;
  const schedule = (): void => {
    if (pending) return;
    pending = true;
    queueMicrotask(() => {
      pending = false;
      draw();
    });
  };
  for (const name of documentNames) {
    for (const action of ["create", "update", "delete"]) Hooks.on(action + name, schedule);
  }
  return schedule;
}

export function onDrop(target: HTMLElement, handle: (data: Data, event: DragEvent) => unknown): void {
  target.addEventListener("dragover", (event) => event.preventDefault());
  target.addEventListener("drop", (event) => {
    event.preventDefault();
    const data = parseDragData(event.dataTransfer?.getData("text/plain") ?? "");
    if (data?.type) handle(data, event);
  });
}

function parseDragData(text: string): Data | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
