import path from "node:path";
import { Marked } from "marked";
import { fromRoot, SYSTEM_URL } from "../files.ts";

const WEB = /^(?:[a-z]+:|systems\/)/;

/**
 * Markdown as HTML for Foundry. `file` is where the text was written: a relative link from there becomes
 * `@[FILE#ANCHOR]{label}`, to be resolved once every document is known.
 */
export function toHtml(markdown: string, file: string): string {
  const fromFile = (href: string): string => {
    const target = href.startsWith("#") ? `${path.basename(file)}${href}` : href;
    const absolute = path.resolve(path.dirname(fromRoot(file)), target);
    return path.relative(fromRoot("."), absolute).replaceAll(path.sep, "/");
  };
  const marked = new Marked({
    renderer: {
      link({ href, tokens }) {
        if (WEB.test(href)) return false;
        return `@[./${fromFile(href)}]{${this.parser.parseInline(tokens).replace(/<[^>]*>/g, "")}}`;
      },
      // Only assets/ is in the built system. The manual's screenshots are left out.
      image: ({ href }) => (WEB.test(href) ? false : ""),
    },
    walkTokens(token) {
      if (token.type !== "image" || WEB.test(token.href)) return;
      const image = fromFile(token.href);
      if (image.startsWith("assets/")) token.href = `${SYSTEM_URL}/${image}`;
    },
  });
  return marked.parse(markdown, { async: false }).replaceAll("<p></p>\n", "").trim();
}
