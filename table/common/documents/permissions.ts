/** Who may write what. Follows `metadata.permissions` of each document in common/documents. */
import { DEFAULT_PERMISSIONS } from "../constants.ts";
import { asData, type Data } from "../utils/index.ts";

export type Action = "create" | "update" | "delete";

/** A stored document, with the chain of documents that hold it. */
export interface Stored {
  documentName: string;
  source: Data;
  parent: Stored | null;
}

export interface Attempt {
  user: Data;
  action: Action;
  target: Stored;
  changes: Data;
  findActor(id: unknown): Data | undefined;
}

const CREATE_PERMISSIONS: Record<string, string> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
};

export function isGM(user: Data): boolean {
  return Number(user.role) >= 3;
}

export function hasPermission(user: Data, permission: string): boolean {
  const role = DEFAULT_PERMISSIONS[permission];
  if (role === undefined) throw new Error(`The practice table does not model the ${permission} permission.`);
  return user.role === 4 || Boolean(asData(user.permissions)[permission] ?? Number(user.role) >= role);
}

export function ownershipLevel(user: Data, target: Stored, findActor: Attempt["findActor"]): number {
  const { documentName, source, parent } = target;
  if (isGM(user) || source.author === user._id) return 3;
  if (documentName === "User") return source._id === user._id ? 3 : 0;
  if (documentName === "Token" || documentName === "Combatant") {
    const own = source.actorLink ? {} : asData(asData(source.delta).ownership);
    const ownership = { ...asData(findActor(source.actorId)?.ownership), ...own };
    return ownershipLevel(user, { documentName: "Actor", source: { ownership }, parent: null }, findActor);
  }
  const levels = parent && documentName === "Item" ? {} : asData(source.ownership);
  const level = Number(levels[String(user._id)] ?? levels.default ?? -1);
  if (level >= 0) return level;
  return parent ? ownershipLevel(user, parent, findActor) : 0;
}

export function mayWrite({ user, action, target, changes, findActor }: Attempt): boolean {
  const { documentName, source, parent } = target;
  const keys = Object.keys(changes).map((key) => key.replace(/^(-=|==)/, ""));
  const only = (...allowed: string[]): boolean =>
    keys.every((key) => ["_id", "_stats", ...allowed].includes(key));
  if (documentName === "Setting") return source.user === user._id || hasPermission(user, "SETTINGS_MODIFY");
  if (isGM(user)) return true;
  if (action === "update" && keys.some((key) => ["author", "ownership", "role", "permissions"].includes(key)))
    return false;
  const owns = ownershipLevel(user, target, findActor) === 3;
  switch (documentName) {
    case "ChatMessage":
      return source.author === user._id;
    case "Macro":
      return action === "create" ? source.author === user._id : owns;
    case "Combat":
      return action === "update" && only("round", "turn");
    case "Combatant":
      return owns && (action !== "update" || only("initiative", "flags", "defeated", "system"));
    case "Token":
      return owns && (action === "update" || hasPermission(user, `TOKEN_${action.toUpperCase()}`));
  }
  if (action === "update") return owns;
  if (parent) return ownershipLevel(user, parent, findActor) === 3;
  const permission = CREATE_PERMISSIONS[documentName];
  if (action === "create") return permission !== undefined && hasPermission(user, permission);
  return owns && ["Item", "JournalEntry"].includes(documentName);
}
