import { host } from "../host.ts";
import { ProseMirrorElement } from "./prose-mirror.ts";
import { RangePickerElement } from "./range-picker.ts";

/** Follows client/applications/elements/enriched-content.d.mts. */
class EnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    const id = this.getAttribute("enricher");
    host.CONFIG.TextEditor.enrichers.find((enricher) => enricher.id === id)?.onRender?.(this);
  }
}

export function defineElements(): void {
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("range-picker", RangePickerElement);
  customElements.define("enriched-content", EnrichedContentElement);
}
