import { t } from "./i18n.ts";

/** Tells the user why nothing happened. Notifications are HTML, and names must stay text. */
export function warn(key: string, data?: Record<string, string | number>): void {
  warnOf(t(key, data));
}

export function warnOf(reason: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(reason));
}

export function inform(key: string, data?: Record<string, string | number>): void {
  ui.notifications.info(foundry.utils.escapeHTML(t(key, data)));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
