import { fields, fits } from "../../data/fields.ts";
import { afterCounting, changeAt, fieldAt, storedAt } from "../../data/paths.ts";
import { isDone, named, updateOnce, type Asked } from "./asked.ts";

export interface Count {
  /** The UUID of an actor or an item. */
  document: string;
  path: string;
  by: number;
  /** The number to start from when the field is blank or 0, such as the maximum HP that the rules give. */
  usual: number;
}

/** Adds to a stored number, or takes from it. */
export async function count({ id, author, details }: Asked<Count>): Promise<string | null> {
  const document = await named(details.document);
  if (!document) return "gone";
  if (!document.testUserPermission(author, "OWNER")) return "notOwner";
  if (isDone(document, id)) return null;
  const path = String(details.path);
  const field = fieldAt(document, path);
  // An update of HP is handed to the writer, which would then wait for itself. `changeHp` is the way to count those.
  if (!(field instanceof fields.NumberField) || path === "system.hp.value") return "unreadable";
  const value = afterCounting(storedAt(document, path), Number(details.by), Number(details.usual));
  if (!fits(field, value)) return "outOfRange";
  return (await updateOnce(document, id, changeAt(document, path, value))) ? null : "forbidden";
}
