/** Foundry's server cleans HTML fields. Follows ALLOWED_HTML_TAGS in common/constants.d.mts: no SVG, styles or scripts. */
import DOMPurify from "dompurify";
import { type Data, getProperty, setProperty } from "../../common/utils/index.ts";
import { game } from "../core/globals.ts";

const CORE_FIELDS = ["content", "flavor", "description", "text.content"];
const RULES = { USE_PROFILES: { html: true }, FORBID_TAGS: ["style"], SANITIZE_DOM: false, FORCE_BODY: true };

export function sanitizeHtmlFields(documentName: string, type: unknown, data: Data): Data {
  const declared = game.system.documentTypes?.[documentName]?.[String(type)]?.htmlFields ?? [];
  for (const path of [...CORE_FIELDS, ...declared.map((field) => `system.${field}`)]) {
    const html = getProperty(data, path);
    if (typeof html === "string" && html.includes("<"))
      setProperty(data, path, DOMPurify.sanitize(html, RULES));
  }
  return data;
}
