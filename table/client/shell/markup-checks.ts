/** Faults that Foundry would show as an empty space: a missing image, icon or custom element. */
import { fault } from "../../common/strict.ts";

let iconClasses: Set<string> | undefined;

export function watchMarkup(): void {
  const onError = ({ target }: Event): void => {
    if (target instanceof HTMLImageElement) fault(`The image "${target.getAttribute("src")}" did not load.`);
  };
  document.addEventListener("error", onError, { capture: true });
  new MutationObserver((records) => {
    for (const node of records.flatMap((record) => [...record.addedNodes])) {
      if (!(node instanceof Element)) continue;
      for (const element of [node, ...node.querySelectorAll('[class*="fa-"], :not(:defined)')])
        check(element);
    }
  }).observe(document.body, { childList: true, subtree: true });
}

function check(element: Element): void {
  if (!element.matches(":defined")) fault(`The practice table does not model <${element.localName}>.`);
  for (const name of element.classList) {
    if (!name.startsWith("fa-")) continue;
    iconClasses ??= new Set([...document.querySelectorAll("link")].flatMap(({ sheet }) => classesIn(sheet)));
    if (!iconClasses.has(name)) fault(`"${name}" is not in Font Awesome 6 Free.`);
  }
}

function classesIn(group: CSSStyleSheet | CSSGroupingRule | null): string[] {
  return [...(group?.cssRules ?? [])].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return rule.selectorText.match(/fa-[\w-]+/g) ?? [];
    return rule instanceof CSSLayerBlockRule ? classesIn(rule) : [];
  });
}
