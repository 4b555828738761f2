import { type Data, host } from "./host.ts";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** Builds an element. Strings stay text, and an undefined attribute is left out. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) node.setAttribute(name, String(value));
  fill(node, ...children);
  return node;
}

export function fill(node: Element, ...children: Child[]): void {
  node.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function icon(name: string): HTMLElement {
  return element("i", { class: `fa-solid fa-${name}`, "aria-hidden": true });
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
    icon(name),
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
    for (const action of ["create", "update", "delete"]) host.Hooks.on(action + name, schedule);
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
