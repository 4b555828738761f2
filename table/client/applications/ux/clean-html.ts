/** Follows `foundry.utils.cleanHTML` and ALLOWED_HTML_TAGS in common/constants.d.mts: no SVG, styles or scripts. */
import DOMPurify from "dompurify";

export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    FORBID_TAGS: ["style"],
    ADD_TAGS: ["prose-mirror", "range-picker", "enriched-content"],
    ADD_ATTR: ["autofocus", "toggled", "enricher"],
    // Inputs are often named "name" or "title", which this option would strip.
    SANITIZE_DOM: false,
  });
}
