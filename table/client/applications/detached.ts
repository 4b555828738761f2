/** Version 14's detached windows, each an iframe. Follows client/applications/detached/window-manager.d.mts. */
import { h } from "./dom.ts";
import { host } from "./host.ts";

type Realm = Window & typeof globalThis;

const windows = new Map<string, { window: Realm }>();
let lastId = 0;

export const detached = {
  windows,
  get focused(): Window {
    const open = [...windows.values()].map((each) => each.window);
    return open.find(({ frameElement }) => frameElement === document.activeElement) ?? window;
  },
};

/** It has the styles that the page has now, and none that are added later. Gives its id. */
export async function openWindow(): Promise<string> {
  const id = `detached-${++lastId}`;
  const style = "position: fixed; inset: 0; z-index: 9999; width: 100vw; height: 100vh; border: 0";
  const frame = document.body.appendChild(h("iframe", { id, title: "Detached window", style }));
  const realm = frame.contentWindow as Realm;
  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((each) =>
    each.cloneNode(true),
  );
  const loading = styles.map((each) => new Promise((resolve) => each.addEventListener("load", resolve)));
  realm.document.head.append(...styles);
  realm.document.body.className = document.body.className;
  await Promise.all(loading);
  windows.set(id, { window: realm });
  host.Hooks.callAll("openDetachedWindow", id, realm);
  return id;
}

/** A browser gives some of a moved element's descendants the new window's classes. Here they all get them. */
export function naturalize(root: HTMLElement): void {
  const realm = root.ownerDocument.defaultView as unknown as Record<string, { prototype: object }>;
  for (const element of [root, ...root.querySelectorAll("*")]) {
    const kind = !element.localName.includes("-") && realm[element.constructor.name];
    if (kind) Object.setPrototypeOf(element, kind.prototype);
  }
}

export function closeIfEmpty(id: string): void {
  const realm = windows.get(id)?.window;
  if (!realm || realm.document.querySelector(".application")) return;
  windows.delete(id);
  realm.frameElement?.remove();
}
