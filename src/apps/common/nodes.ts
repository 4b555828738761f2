// A detached or popped-out window has element classes of its own, so `instanceof HTMLElement` is false there.

export function isElement(node: unknown): node is HTMLElement {
  return (node as Partial<Node> | null | undefined)?.nodeType === Node.ELEMENT_NODE;
}

/** `isTag(target, "input", "select")` */
export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  node: unknown,
  ...tags: Tag[]
): node is HTMLElementTagNameMap[Tag] {
  return isElement(node) && tags.some((tag) => tag === node.localName);
}
