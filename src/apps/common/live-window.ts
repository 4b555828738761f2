import { SYSTEM_ID } from "../../constants.ts";
import { listenForKeys } from "./keyboard.ts";
import { markAsDrawn, patchKeepingFocus } from "./patch.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Foundry would take these to close every window, pause the game, or move or delete a token. */
const WINDOW_KEYS = /^(Escape| |Arrow\w+|Delete|Backspace)$/;

/** A window of one part, `body`, that can be drawn again under the user's hands without losing their place. */
export class LiveWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: object = { classes: [SYSTEM_ID] };

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenForKeys(this.element);
    this.element.addEventListener("keydown", (event) => {
      if (WINDOW_KEYS.test(event.key)) event.stopPropagation();
      if (event.key === "Escape" && !event.isComposing) void this.close();
    });
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: object,
  ): void {
    const live = content.querySelector("[data-application-part=body]");
    if (live && result.body) patchKeepingFocus(live, result.body);
    else super._replaceHTML(result, content, options);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    markAsDrawn(this.element);
  }
}
