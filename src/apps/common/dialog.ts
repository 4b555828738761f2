import { inFocusedWindow } from "../../compat.ts";

// oxlint-disable-next-line no-restricted-properties
const { DialogV2 } = foundry.applications.api;

/** Foundry's dialog, opening where the user is: beside a detached sheet, and not behind it in the main window. */
export class Dialog extends DialogV2 {
  override render(options: object | boolean = {}): Promise<this> {
    const given = typeof options === "boolean" ? { force: options } : options;
    return super.render(this.rendered ? given : { ...given, ...inFocusedWindow() });
  }
}
