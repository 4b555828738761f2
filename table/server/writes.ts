/** Checks a write and applies it to the stored world. Follows common/abstract/backend.d.mts. */
import { applyDelta, recordEmbedded } from "../common/documents/delta.ts";
import { embeddedField } from "../common/documents/names.ts";
import { isGM, mayWrite, type Stored } from "../common/documents/permissions.ts";
import { applyChanges, asData, type Data, isValidId, parseUuid, randomID } from "../common/utils/index.ts";
import type { Write, Written } from "../common/wire.ts";
import type { World } from "./world.ts";

export interface WriteContext {
  world: World;
  user: Data;
  /** What `_stats` records of the software that wrote a document. */
  versions: Data;
}

function listOf(world: World, write: Write, documentName: string, parent: Stored | null): Data[] {
  if (parent) return (parent.source[embeddedField(parent.documentName, documentName)] ??= []) as Data[];
  if (write.pack) {
    const pack = world.packs.find(({ metadata }) => metadata.id === write.pack);
    if (!pack) throw new Error(`The compendium ${write.pack} is locked.`);
    if (documentName === "Folder") return pack.folders;
    if (documentName === pack.metadata.type) return pack.documents;
  } else if (Object.hasOwn(world.documents, documentName)) return world.documents[documentName] ?? [];
  throw new Error(`${documentName} documents can't be stored there.`);
}

function find(list: Data[], documentName: string, id: unknown): Data {
  const found = list.findLast(({ _id }) => _id === id);
  if (!found) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return found;
}

/** Finds the list that a write is to. An unlinked token's actor is built on the way. */
function locate(
  world: World,
  write: Write,
): { parent: Stored | null; list: Data[]; token?: { delta: Data; base: Data; actor: Data } } {
  const uuid = parseUuid(write.parentUuid);
  if (write.parentUuid !== null && !uuid) throw new Error(`${write.parentUuid} is not a UUID.`);
  const path = uuid ? [uuid.primaryType, uuid.primaryId, ...uuid.embedded] : [];
  let parent: Stored | null = null;
  let token: { delta: Data; base: Data; actor: Data } | undefined;
  const listBelow = (documentName: string): Data[] => {
    if (parent?.documentName !== "Token" || documentName !== "Actor")
      return listOf(world, write, documentName, parent);
    const base = find(world.documents.Actor ?? [], "Actor", parent.source.actorId);
    const delta = (parent.source.delta ??= {}) as Data;
    token = { delta, base, actor: applyDelta(base, delta) };
    return [token.actor];
  };
  for (let step = 0; step < path.length; step += 2) {
    const documentName = path[step] ?? "";
    const source = find(listBelow(documentName), documentName, path[step + 1]);
    parent = { documentName, source, parent };
  }
  const list = listBelow(write.documentName);
  return { parent, list, ...(token && { token }) };
}

function withNewIds(write: Write, list: Data[]): Data[] {
  const taken = new Set(write.options.keepId ? list.map(({ _id }) => _id) : []);
  return write.entries.map((entry) => {
    const _id = write.options.keepId && isValidId(entry._id) ? entry._id : randomID();
    if (taken.has(_id))
      throw new Error(`The _id [${_id}] already exists in the ${write.documentName} collection.`);
    taken.add(_id);
    return { ...entry, _id };
  });
}

/** Applies all of a write or, by throwing, none of it. */
export function applyWrite(write: Write, { world, user, versions }: WriteContext): Written {
  const { action, documentName } = write;
  if (!["create", "update", "delete"].includes(action)) throw new Error(`Unknown action ${action}.`);
  const { parent, list, token } = locate(world, write);
  const onTokenActor = token !== undefined && documentName === "Actor";
  if (onTokenActor && action !== "update") throw new Error("A token's actor can only be updated.");
  const entries = action === "create" ? withNewIds(write, list) : write.entries;
  const findActor = (id: unknown): Data | undefined => world.documents.Actor?.find(({ _id }) => _id === id);

  const steps = entries.map((entry) => {
    const source = action === "create" ? entry : find(list, documentName, entry._id);
    const changes = action === "update" ? entry : {};
    const allowed = mayWrite({ user, action, target: { documentName, source, parent }, changes, findActor });
    if (allowed && (!write.pack || isGM(user))) return { entry, source };
    throw new Error(
      `User ${String(user.name)} lacks permission to ${action} ${documentName} [${String(entry._id)}]`,
    );
  });

  const stats = { ...versions, modifiedTime: Date.now(), lastModifiedBy: user._id };
  for (const { entry, source } of steps) {
    if (action === "delete") {
      if (list.includes(source)) list.splice(list.indexOf(source), 1);
      continue;
    }
    const created = action === "create" ? { createdTime: stats.modifiedTime } : {};
    if (documentName !== "Token" && !onTokenActor)
      entry._stats = { ...asData(entry._stats), ...stats, ...created };
    if (action === "update") applyChanges(source, entry);
    else {
      if (!parent && entry.ownership) entry.ownership = { ...asData(entry.ownership), [String(user._id)]: 3 };
      list.push(structuredClone(entry));
    }
    if (onTokenActor) applyChanges(token.delta, entry);
    if (documentName === "Scene" && entry.active === true && !write.pack) {
      for (const scene of list) scene.active = scene._id === entry._id;
    }
  }
  if (token) recordEmbedded(token.delta, token.base, token.actor);
  return { ...write, entries, userId: String(user._id), ...(token && { delta: token.delta }) };
}

/** A combat's turn moves the clock, whoever ends it. Follows `worldTime` in client/documents/combat.d.mts. */
export function clockWriteAfter({ documentName, options }: Write, world: World): Write | undefined {
  const { delta } = asData(options.worldTime);
  if (documentName !== "Combat" || typeof delta !== "number" || delta === 0) return undefined;
  const clock = world.documents.Setting?.findLast(({ key }) => key === "core.time");
  const value = JSON.stringify(Number(clock?.value ?? 0) + delta);
  const entries = [clock ? { _id: clock._id, value } : { key: "core.time", value }];
  return {
    action: clock ? "update" : "create",
    documentName: "Setting",
    parentUuid: null,
    pack: null,
    entries,
    options: {},
  };
}
