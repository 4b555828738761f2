import { Marked, type Token } from "marked";
import type { Data } from "../data.ts";
import { readText } from "../files.ts";
import { embed, type Place, SORT_STEP } from "./document.ts";
import { slugOf } from "./ids.ts";
import { fileKey } from "./links.ts";
import { toHtml } from "./markdown.ts";
import { allowOnly, dataAt, listAt, optionalTextAt, textAt } from "./source.ts";

// Foundry's CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML.
const HTML_FORMAT = 1;

export function expandJournal(data: Data, place: Place): Data {
  allowOnly(data, ["name", "pages", "flags"]);
  const pages = listAt(data, "pages", "file").flatMap((page) => (page.file ? pagesFromFile(page) : [page]));
  return {
    name: textAt(data, "name"),
    pages: embed(place, "pages", pages, (page, pagePlace, index) => {
      const expanded = { ...expandPage(page, place), sort: (index + 1) * SORT_STEP };
      registerPage(page, pagePlace, place.address);
      return expanded;
    }),
    categories: [],
    flags: dataAt(data, "flags"),
  };
}

function expandPage(page: Data, place: Place): Data {
  allowOnly(page, ["name", "level", "text", "image", "caption", "file"]);
  const common = { name: textAt(page, "name"), title: { show: true, level: page.level ?? 1 }, flags: {} };
  const src = optionalTextAt(page, "image");
  if (src)
    return { ...common, type: "image", src, image: { caption: optionalTextAt(page, "caption") ?? "" } };
  const content = toHtml(textAt(page, "text"), optionalTextAt(page, "file") ?? place.file);
  return { ...common, type: "text", text: { format: HTML_FORMAT, content } };
}

/** A Markdown file as one page, named by its `#` heading. `split` starts a further page at each `##`, or at those listed. */
function pagesFromFile(entry: Data): Data[] {
  allowOnly(entry, ["file", "name", "level", "split"]);
  const file = textAt(entry, "file");
  const first = { file, name: entry.name, level: entry.level ?? 1, text: "" };
  const pages = [first];
  const listed: unknown[] = Array.isArray(entry.split) ? entry.split : [];
  const startsPage = (heading: string): boolean => entry.split === true || listed.includes(heading);
  for (const token of lex(readText(file))) {
    const depth = token.type === "heading" ? Number(token.depth) : 0;
    const name = token.type === "heading" ? String(token.text).replace(/[`*]/g, "") : "";
    if (depth === 1 && first.text.trim() === "") first.name ??= name;
    else if (depth === 2 && startsPage(name)) pages.push({ file, name, level: 2, text: "" });
    else (pages.at(-1) ?? first).text += token.raw;
  }
  const missing = listed.find((heading) => !pages.some((page) => page.name === heading));
  if (missing) throw new Error(`${file} has no ## heading ${JSON.stringify(missing)} to split at.`);
  return pages.filter((page) => page.text.trim() !== "");
}

/** Makes a page a target of links: by its address, and by its file and each heading that it holds. */
function registerPage(page: Data, { library, address, ids }: Place, journal: string): void {
  const name = textAt(page, "name");
  const uuid = `${library.targets.get(journal)?.uuid}.JournalEntryPage.${ids.at(-1)}`;
  library.targets.set(address, { uuid, name });

  const file = optionalTextAt(page, "file");
  if (!file) return;
  const headings = lex(textAt(page, "text")).flatMap((token) =>
    token.type === "heading" ? [String(token.text)] : [],
  );
  const anchors = ["", ...[name, ...headings].map((heading) => `#${slugOf(heading)}`)];
  for (const key of anchors.map((anchor) => fileKey(file) + anchor)) {
    if (!library.targets.has(key)) library.targets.set(key, { uuid, name });
  }
}

function lex(markdown: string): Token[] {
  return new Marked().lexer(markdown);
}
