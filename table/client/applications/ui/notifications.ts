/** Follows client/applications/ui/notifications.d.mts. */
import { escapeHTML } from "../../../common/utils/index.ts";
import { h, parseHTML } from "../dom.ts";
import { fault } from "../../../common/strict.ts";
import { type Data, host } from "../host.ts";
import { cleanHTML } from "../ux/clean-html.ts";

type Kind = "info" | "warning" | "error" | "success";

interface Options {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  clean?: boolean;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

type Update = Options & { message?: string; pct?: number };

interface Notification {
  id: number;
  type: Kind;
  message: string;
  pct: number;
  element: HTMLElement;
  remove(): void;
  update(update?: Update): void;
}

const LIFETIME_MS = 5000;
const LOG = { info: "info", success: "info", warning: "warn", error: "error" } as const;

class Notifications {
  #shown = new Map<number, Notification>();
  #lastId = 0;

  notify(message: string | Error, type: Kind = "info", options: Options = {}): Notification {
    const id = ++this.#lastId;
    const remove = (): void => this.remove(id);
    const role = type === "error" || type === "warning" ? "alert" : "status";
    const element = h("div", { class: `notification ${type}`, role, onclick: remove });
    const update = (change?: Update): void => this.update(id, change);
    const notification = {
      id,
      type,
      message: compose(String(message), options),
      pct: 0,
      element,
      remove,
      update,
    };
    element.classList.toggle("progress", options.progress === true);
    element.append(parseHTML(notification.message));
    this.#shown.set(id, notification);
    document.getElementById("notifications")?.append(element);
    if (options.console !== false)
      console[LOG[type]](message instanceof Error ? message : element.textContent);
    const detail = { type, message: element.textContent };
    dispatchEvent(new CustomEvent("practice-notification", { detail }));
    if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME_MS);
    return notification;
  }

  info(message: string | Error, options?: Options): Notification {
    return this.notify(message, "info", options);
  }

  success(message: string | Error, options?: Options): Notification {
    return this.notify(message, "success", options);
  }

  warn(message: string | Error, options?: Options): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: Options): Notification {
    return this.notify(message, "error", options);
  }

  update(which: Notification | number, { message, pct, ...options }: Update = {}): void {
    const notification = this.#find(which);
    if (!notification) return;
    if (message !== undefined) notification.message = compose(message, options);
    notification.pct = pct ?? notification.pct;
    notification.element.replaceChildren(parseHTML(notification.message));
    notification.element.style.setProperty("--pct", `${notification.pct * 100}%`);
    if (notification.pct >= 1) setTimeout(notification.remove, LIFETIME_MS / 10);
  }

  remove(which: Notification | number): void {
    const notification = this.#find(which);
    notification?.element.remove();
    if (notification) this.#shown.delete(notification.id);
  }

  has(which: Notification | number): boolean {
    return this.#find(which) !== undefined;
  }

  clear(): void {
    for (const id of this.#shown.keys()) this.remove(id);
  }

  #find(which: Notification | number): Notification | undefined {
    return this.#shown.get(typeof which === "number" ? which : which.id);
  }
}

/** A message is HTML. Only the values of `format` are escaped, so a name joined into the text is markup. */
function compose(message: string, { localize, format, escape = true, clean = true }: Options): string {
  if (format) {
    const safe = Object.entries(format).map(([key, value]) => [key, escapeHTML(value)]);
    const text = host.game.i18n.format(message, escape ? Object.fromEntries(safe) : format);
    return escape || !clean ? text : cleanHTML(text);
  }
  if (localize) return host.game.i18n.localize(message);
  if (/^[A-Z]+(\.\w+)+$/.test(message)) fault(`The notification "${message}" needs {localize: true}.`);
  return clean ? cleanHTML(message) : message;
}

export const notifications = new Notifications();
