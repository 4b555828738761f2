/** The window around an application. Follows `ApplicationV2.Window` and `WindowConfiguration`. */
import { closest, h, icon, iconButton } from "../dom.ts";
import { translate } from "../host.ts";
import type { ApplicationV2 } from "./application.ts";
import type { HeaderControl, Position } from "./options.ts";

export interface Frame {
  windowId?: string;
  header?: HTMLElement;
  title?: HTMLElement;
  icon?: HTMLElement;
  close?: HTMLElement;
  controls?: HTMLElement;
  controlsDropdown?: HTMLElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

const HEADER_HEIGHT = 36;

export function buildFrame(app: ApplicationV2, element: HTMLElement): Frame {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const title = h("h1", { class: "window-title", id: `${app.id}-window-title` });
  const emblem = h("i", { class: "window-icon", "aria-hidden": "true" });
  const control = (label: string, name: string, action: string): HTMLElement =>
    iconButton(label, name, { class: "header-control icon", "data-action": action });
  const controls = control("Toggle Controls", "fa-ellipsis-vertical", "toggleControls");
  const close = control("Close Window", "fa-xmark", "close");
  const header = h("header", { class: "window-header" }, emblem, title, controls, close);
  const controlsDropdown = h("menu", { class: "controls-dropdown", hidden: true });
  const content = document.createElement(contentTag);
  content.classList.add("window-content", ...contentClasses);
  const resize = h("div", { class: "window-resize-handle", hidden: !resizable });

  element.append(header, controlsDropdown, content, resize);
  element.setAttribute("aria-labelledby", title.id);
  if (element.localName === "div") element.role = "dialog";

  onDrag(header, element, (start, x, y) => app.setPosition({ left: start.left + x, top: start.top + y }));
  onDrag(resize, element, (start, x, y) =>
    app.setPosition({ width: start.width + x, height: start.height + y }),
  );
  header.addEventListener("dblclick", (event) => {
    if (minimizable && !closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });
  return { header, title, icon: emblem, close, controls, controlsDropdown, content, resize };
}

export function buildControl(control: HeaderControl): HTMLLIElement {
  const attributes = control.onClick ? { onclick: control.onClick } : { "data-action": control.action };
  const button = h("button", { type: "button", ...attributes }, icon(control.icon), translate(control.label));
  return h("li", { class: "header-control" }, button);
}

/** Sizes the element, then keeps it on the screen. A window with no place yet is centred. */
export function fit(element: HTMLElement, position: Position): Position {
  const size = (value: Position["width"]): string => (typeof value === "number" ? `${value}px` : "");
  element.style.width = size(position.width);
  element.style.height = size(position.height);
  const place = (wanted: number | undefined, room: number): number =>
    Math.round(Math.max(0, Math.min(wanted ?? room / 2, room)));
  const left = place(position.left, innerWidth - element.offsetWidth);
  element.style.left = `${left}px`;
  const top = place(position.top, innerHeight - Math.max(element.offsetHeight, HEADER_HEIGHT));
  element.style.top = `${top}px`;
  return { ...position, left, top };
}

type Mover = (start: DOMRect, x: number, y: number) => unknown;

function onDrag(handle: HTMLElement, element: HTMLElement, move: Mover): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || closest(down, "button")) return;
    const start = element.getBoundingClientRect();
    const dragging = new AbortController();
    const { signal } = dragging;
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", (now) => move(start, now.x - down.x, now.y - down.y), { signal });
    handle.addEventListener("lostpointercapture", () => dragging.abort(), { signal });
  });
}
