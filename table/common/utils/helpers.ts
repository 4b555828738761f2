/** Follows common/utils/helpers.d.mts. */
const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#x27;",
};

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_LETTERS[byte % ID_LETTERS.length]).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
}

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (letter) => ENTITIES[letter] ?? letter);
}

export function debounce<A extends unknown[]>(
  action: (...args: A) => unknown,
  delay: number,
): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => action(...args), delay);
  };
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function isSubclass(child: unknown, parent: abstract new (...args: never[]) => unknown): boolean {
  return typeof child === "function" && (child === parent || child.prototype instanceof parent);
}

export interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortBefore?: boolean;
}

/** The updates that put `source` beside `target`. */
export function performIntegerSort<T extends { sort: number }>(
  source: T,
  { target = null, siblings = [], sortBefore }: SortOptions<T> = {},
): { target: T; update: { sort: number } }[] {
  const before = sortBefore ?? source.sort > (target?.sort ?? 0);
  const order = siblings.filter((sibling) => sibling !== source).sort((a, b) => a.sort - b.sort);
  const found = target ? order.indexOf(target) : -1;
  order.splice(found < 0 ? (before ? 0 : order.length) : found + (before ? 0 : 1), 0, source);
  return order.map((entry, index) => ({ target: entry, update: { sort: (index + 1) * 100000 } }));
}

/** Runs tasks one after another. Follows common/utils/semaphore.d.mts, for a limit of one. */
export class Semaphore {
  #last: Promise<unknown> = Promise.resolve();

  add<A extends unknown[], R>(task: (...args: A) => R | Promise<R>, ...args: A): Promise<R> {
    const result = this.#last.then(() => task(...args));
    this.#last = result.catch(() => undefined);
    return result;
  }
}
