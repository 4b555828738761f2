/** Stands in for client/applications/sheets/journal/journal-entry-sheet.d.mts: it reads, and doesn't edit. */
import { DomSheet } from "../api/dom-application.ts";
import type { RenderOptions } from "../api/options.ts";
import { type Child, h, parseHTML } from "../dom.ts";
import { type Collection, type Data, type Doc, host } from "../host.ts";
import { TextEditor } from "../ux/text-editor.ts";

interface Page extends Doc {
  src: string | null;
  text: { content?: string };
  title: { show: boolean };
}

export class JournalEntrySheet extends DomSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    tag: "div",
    position: { width: 860, height: 680 },
  };

  #pageId: unknown;

  override async _renderHTML(_context: Data, options: RenderOptions): Promise<Child[]> {
    const pages = (this.document as Doc & { pages: Collection<Page> }).pages.contents
      .filter((page) => page.testUserPermission(host.game.user, "OBSERVER"))
      .sort((a, b) => a.sort - b.sort);
    this.#pageId = options.pageId ?? this.#pageId;
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const links = pages.map((page) => {
      const onclick = (): unknown => this.render({ pageId: page.id });
      return h("button", { type: "button", "aria-current": page === shown && "page", onclick }, page.name);
    });
    return [
      h("nav", { class: "journal-sidebar", "aria-label": "Pages" }, ...links),
      shown ? await drawPage(shown) : h("p", { class: "hint" }, "This journal has no pages to show."),
    ];
  }
}

async function drawPage(page: Page): Promise<HTMLElement> {
  const text = await TextEditor.enrichHTML(page.text.content, { secrets: page.isOwner, relativeTo: page });
  return h(
    "article",
    { class: `journal-entry-page ${page.type}`, tabindex: 0 },
    page.title.show && h("h1", {}, page.name),
    page.type === "image" && h("img", { src: page.src, alt: page.name }),
    h("section", { class: "journal-page-content" }, parseHTML(text)),
  );
}
