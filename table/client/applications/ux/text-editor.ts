/** Follows client/applications/ux/text-editor.d.mts. `@Embed` is not modelled. */
import { h, parseHTML } from "../dom.ts";
import { fault } from "../../../common/strict.ts";
import { type Data, type Enricher, host, isPlainObject } from "../host.ts";
import { contentLinks, inlineRolls } from "./links.ts";

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  /** Enriching does not clean: markup that goes in comes out. */
  static async enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
    const { secrets = false, documents = true, rolls = true, custom = true } = options;
    const root = h("div", {}, parseHTML(content ?? ""));
    if (root.textContent.includes("@Embed[")) fault("@Embed is not modelled.");
    if (!secrets)
      for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (documents) await applyEnricher(root, contentLinks, options);
    if (rolls) await applyEnricher(root, inlineRolls, options);
    for (const enricher of custom ? host.CONFIG.TextEditor.enrichers : []) {
      await applyEnricher(root, enricher, options);
    }
    return root.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
      return isPlainObject(data) ? data : {};
    } catch {
      return {};
    }
  }
}

async function applyEnricher(root: HTMLElement, config: Enricher, options: Data): Promise<void> {
  if (config.onRender && !config.id) fault(`The enricher for ${config.pattern} has onRender but no id.`);
  for (const text of textNodes(root)) {
    // Last match first, so that the earlier offsets stay true.
    for (const match of [...text.data.matchAll(config.pattern)].reverse()) {
      const element = await config.enricher(match, options);
      if (!element) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      const parent = matched.parentElement;
      const hoist = config.replaceParent && parent !== root && parent?.textContent === match[0];
      (hoist ? parent : matched).replaceWith(wrap(element, config));
    }
  }
}

function wrap(element: HTMLElement, { id, onRender }: Enricher): HTMLElement {
  if (!id || !onRender) return element;
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(element);
  return wrapper;
}

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}
