import { asText } from "./host.ts";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, unknown>;

/** Builds an element. Strings stay text, and an attribute named `onclick` or the like is a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined && value !== null)
      element.setAttribute(name, asText(value));
  }
}

export function icon(name: string): HTMLElement {
  return h("i", { class: name.includes(" ") ? name : `fa-solid ${name}`, "aria-hidden": "true" });
}

export function iconButton(label: string, name: string, attributes: Attributes = {}): HTMLButtonElement {
  const naming = { "aria-label": label, "data-tooltip-text": label };
  return h("button", { type: "button", class: "icon", ...naming, ...attributes }, icon(name));
}

export function textButton(label: string, onclick: () => unknown, name?: string): HTMLButtonElement {
  return h("button", { type: "button", onclick }, name && icon(name), label);
}

export function parseHTML(html: string): DocumentFragment {
  const template = h("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

/** Holds in a detached window too, where `instanceof` doesn't. */
export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  node: unknown,
  tag: Tag,
): node is HTMLElementTagNameMap[Tag] {
  return (node as Partial<Element> | null | undefined)?.localName === tag;
}

export function closest({ target }: Event, selector: string): HTMLElement | null {
  return (target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}
