import { isElement, isTag } from "./nodes.ts";

// A window renders again whenever anyone changes what it shows. Replacing its elements would lose half-typed
// text, the focus, the scroll position and any click under way, so the new markup is patched into the old.

const IDENTIFIERS = [
  "data-item-id",
  "data-effect-uuid",
  "data-tab",
  "name",
  "data-field",
  "data-identity",
  "data-action",
];

/** What our templates drew. Anything else was added by a module, whose render hook will add it again. */
const drawn = new WeakSet<Element>();

/** Call this once new markup is in the page, and before the render hooks. */
export function markAsDrawn(root: Element): void {
  for (const element of root.querySelectorAll("*")) drawn.add(element);
}

function isAdded(element: Element): boolean {
  return !drawn.has(element);
}

export function isBeingWritten(editor: Element): boolean {
  return editor.querySelector("[contenteditable=true]") !== null;
}

function identityOf(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  const identifier = IDENTIFIERS.map((name) => node.getAttribute(name)).find(Boolean);
  return `${node.nodeName} ${identifier ?? node.classList[0] ?? ""}`;
}

function patchAttributes(live: Element, fresh: Element): void {
  for (const name of live.getAttributeNames()) if (!fresh.hasAttribute(name)) live.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
}

function patchChildren(live: Element, fresh: Element): void {
  for (const added of [...live.children].filter(isAdded)) added.remove();
  const unused = [...live.childNodes];
  for (const child of Array.from(fresh.childNodes)) {
    const identity = identityOf(child);
    const candidates = isElement(child) ? unused : unused.slice(0, 1);
    const index = candidates.findIndex((node) => identityOf(node) === identity);
    const passed = unused.splice(0, index + 1);
    const match = passed.pop();
    for (const node of passed) node.remove();
    if (!match) live.insertBefore(child, unused[0] ?? null);
    else if (isElement(match) && isElement(child)) patch(match, child);
    else if (match.nodeValue !== child.nodeValue) match.nodeValue = child.nodeValue;
  }
  for (const node of unused) node.remove();
}

function patch(live: Element, fresh: Element): void {
  // Rich text has elements and state of Foundry's inside, so it is kept or replaced whole.
  if (live.hasAttribute("data-rich-text")) {
    const same = live.getAttribute("data-rich-text") === fresh.getAttribute("data-rich-text");
    const isStale = !same || [...live.querySelectorAll("*")].some(isAdded);
    if (isStale && !isBeingWritten(live)) live.replaceWith(fresh);
    return;
  }
  const isText = isTag(live, "input", "textarea");
  const isTypedInto = isText && live.type !== "checkbox" && live.value !== live.defaultValue;
  if (isTypedInto && live.matches(":focus")) return;
  const value = "value" in fresh ? fresh.value : undefined;
  // Keep a <details> open or closed as the user left it.
  if (live.matches("details")) fresh.toggleAttribute("open", live.hasAttribute("open"));
  patchAttributes(live, fresh);
  patchChildren(live, fresh);
  if (isTag(live, "input")) live.checked = live.defaultChecked;
  if ((isText || isTag(live, "select")) && live.value !== value) live.value = String(value);
}

export function patchKeepingFocus(live: Element, fresh: Element): void {
  const focused = live.querySelector(":focus");
  const itemId = focused?.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  patch(live, fresh);
  if (!focused || focused.isConnected) return;
  // The focus was lost, because the control's row moved or was removed. Find the control again, or something near it.
  const inRow = live.querySelectorAll<HTMLElement>(`.tab.active [data-item-id="${itemId}"] *`);
  const successor = [...inRow].find((element) => identityOf(element) === identityOf(focused));
  (successor ?? live.querySelector<HTMLElement>(".tab.active"))?.focus({ preventScroll: !successor });
}
