import { warn } from "../notifications.ts";

export const LONGEST_NAME = 120;

/** Warns when the answer is no. A name from before the limit may stay. */
export function mayRename({ name }: { name: string }, wanted: unknown): boolean {
  if (typeof wanted !== "string" || wanted === name || wanted.length <= LONGEST_NAME) return true;
  warn("Name.tooLong", { length: wanted.length, max: LONGEST_NAME });
  return false;
}

/** A new document's name is cut short, since refusing it would lose the whole of an import. */
export function fittedName(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  const short = `${name.slice(0, LONGEST_NAME - 1).replace(/[\ud800-\udbff]$/, "")}…`;
  warn("Name.shortened", { name: short, max: LONGEST_NAME });
  return short;
}
