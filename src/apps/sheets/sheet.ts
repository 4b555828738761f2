import { SYSTEM_ID } from "../../constants.ts";
import { listenForKeys } from "../common/keyboard.ts";
import { isElement } from "../common/nodes.ts";
import { isBeingWritten, markAsDrawn, patchKeepingFocus } from "../common/patch.ts";
import type { SheetDocument } from "../common/sheet-document.ts";
import { effectActions } from "./editing/effect-actions.ts";
import { listActions } from "./editing/list-actions.ts";
import { saveControl } from "./editing/save-control.ts";

type DocumentSheet = typeof foundry.applications.api.DocumentSheetV2<SheetDocument>;
type Mixin = typeof foundry.applications.api.HandlebarsApplicationMixin;
type Mixable = Parameters<Mixin>[0];
type Mixed<Base extends Mixable> = foundry.applications.api.HandlebarsApplicationMixin.Mix<Base>;

export function tabsOf(
  ...ids: string[]
): Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration> {
  return {
    primary: { tabs: ids.map((id) => ({ id })), initial: ids[0] ?? "", labelPrefix: "PENNETRA.Sheet.Tab" },
  };
}

function extend(Base: DocumentSheet): unknown {
  return class PennetraSheet extends foundry.applications.api.HandlebarsApplicationMixin(Base) {
    static override DEFAULT_OPTIONS = {
      classes: [SYSTEM_ID],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: { ...listActions, ...effectActions },
    };

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      listenForKeys(this.element);
    }

    /** Only the field that changed is saved, so a stale or hidden one never overwrites anything. */
    protected override _onChangeForm(
      config: foundry.applications.api.ApplicationV2.FormConfiguration,
      event: Event,
    ): void {
      const { target } = event;
      if (isElement(target) && target.matches("[name], [data-field]")) void this.#save(target);
      else super._onChangeForm(config, event);
    }

    async #save(control: HTMLElement): Promise<void> {
      const saved = this.isEditable && (await saveControl(this.document, control));
      if (!saved) await this.render();
    }

    /** The picture is all that is left for the form itself: Foundry submits it when one is picked. */
    protected override _processFormData(
      _event: SubmitEvent | null,
      _form: HTMLFormElement,
      { object: { img } }: foundry.applications.ux.FormDataExtended,
    ): object {
      return img ? { img } : {};
    }

    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: object,
    ): void {
      const live = content.querySelector(".pen-sheet");
      if (live && result.sheet) patchKeepingFocus(live, result.sheet);
      else super._replaceHTML(result, content, options);
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      markAsDrawn(this.element);
    }

    override changeTab(tab: string, group: string, options?: object): void {
      super.changeTab(tab, group, options);
      for (const link of this.element.querySelectorAll<HTMLElement>("[role=tab]")) {
        link.ariaSelected = String(link.dataset.tab === tab);
      }
    }

    protected override async _preClose(options: object): Promise<void> {
      await super._preClose(options);
      const open = [...this.element.querySelectorAll<HTMLElement>("prose-mirror")].filter(isBeingWritten);
      const exists = open.length > 0 && (await fromUuid(this.document.uuid));
      if (exists) for (const editor of open) await saveControl(this.document, editor);
    }
  };
}

/** What all our sheets share. Each has one part, `sheet`, which is patched in place when it renders again. */
export function SheetMixin<Base extends Mixable>(base: Base): Mixed<Base> {
  return extend(base as unknown as DocumentSheet) as Mixed<Base>;
}
