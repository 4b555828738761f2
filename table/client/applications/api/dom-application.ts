import { type Child, h } from "../dom.ts";
import type { Data } from "../host.ts";
import { ApplicationV2 } from "./application.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

function replace(children: unknown, content: HTMLElement): void {
  content.replaceChildren(...h("div", {}, ...(children as Child[])).childNodes);
}

/** The table's own windows return elements from `_renderHTML`, so they need no templates. */
export class DomApplication extends ApplicationV2 {
  override _replaceHTML(children: unknown, content: HTMLElement): void {
    replace(children, content);
  }
}

export class DomSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    position: { width: 560 },
    window: { resizable: true, contentClasses: ["standard-form", "scrollable"] },
  };

  override get title(): string {
    return this.document.name;
  }

  override _replaceHTML(children: unknown, content: HTMLElement): void {
    replace(children, content);
  }
}
