/** Just after whatever could begin a link or an inline roll: `[[1d6]]`, `@UUID[…]`, `https://…`. */
const LINK_STARTS = /(?<=\[|:\/)/;

function spanOf(...children: (Node | string)[]): HTMLElement {
  const span = document.createElement("span");
  span.append(...children);
  return span;
}

/**
 * A message's HTML, in which no name can become a link or a roll, except inside `[data-links]`.
 * Foundry looks for them in one text node at a time, so text that is cut in pieces reads the same and stays text.
 */
export function keptAsText(html: string): string {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const element of template.content.querySelectorAll(":not([data-links], [data-links] *)")) {
    for (const node of element.childNodes) {
      const pieces = node.nodeValue?.split(LINK_STARTS) ?? [];
      if (pieces.length > 1) node.replaceWith(spanOf(...pieces.map((piece) => spanOf(piece))));
    }
  }
  return template.innerHTML;
}
