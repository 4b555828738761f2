/** Follows client/helpers/interaction/clipboard-helper.d.mts. */
import { notifications } from "./notifications.ts";

export const clipboard = {
  async copyPlainText(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      notifications.warn("The browser did not allow copying to the clipboard.");
    }
  },
};
