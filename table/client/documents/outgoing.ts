/** A write's way to the server: clean, validate, `_pre…`, the pre hook, send. Follows client/data/client-backend.d.mts. */
import { changesBetween, cleanedChanges, normalizeChanges, presentChanges } from "../../common/changes.ts";
import { DataModel } from "../../common/data-model.ts";
import type { Action } from "../../common/documents/permissions.ts";
import { runtime } from "../../common/runtime.ts";
import { fault } from "../../common/strict.ts";
import {
  type Collection,
  type Data,
  deepClone,
  expandObject,
  isEmpty,
  isPlainObject,
} from "../../common/utils/index.ts";
import { request } from "../core/connection.ts";
import { configOf, game, ui } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import type { ClientDocument } from "./client-document.ts";
import { sanitizeHtmlFields } from "./sanitize.ts";

export interface Operation extends Data {
  parent?: ClientDocument | null | undefined;
  pack?: string | null | undefined;
}

/** As in Foundry, invalid data is reported and skipped. It does not reject. */
function report(error: unknown): void {
  fault(error);
  ui.notifications?.error(error instanceof Error ? error.message : String(error));
}

async function send(
  action: Action,
  documentName: string,
  entries: Data[],
  operation: Operation,
): Promise<ClientDocument[]> {
  if (entries.length === 0) return [];
  const { parent, pack, ...options } = operation;
  const write = {
    action,
    documentName,
    entries,
    options,
    parentUuid: parent?.uuid ?? null,
    pack: parent?.pack ?? pack ?? null,
  };
  try {
    if (game.packs.get(write.pack)?.locked) throw new Error(`The compendium ${write.pack} is locked.`);
    return await request({ type: "write", write });
  } catch (error) {
    ui.notifications?.error((error as Error).message);
    throw error;
  }
}

function collectionOf(
  documentName: string,
  { parent, pack }: Operation,
): Collection<ClientDocument> | undefined {
  if (parent) return parent.getEmbeddedCollection(documentName);
  return pack ? game.packs.get(pack) : game.collections.get(documentName);
}

async function existing(documentName: string, id: unknown, operation: Operation): Promise<ClientDocument> {
  const { parent, pack } = operation;
  if (typeof id !== "string") throw new Error(`A ${documentName} needs an _id to be updated or deleted.`);
  let document: ClientDocument | null | undefined;
  if (documentName === "Actor" && parent) document = Reflect.get(parent, "actor") as ClientDocument | null;
  else if (pack && !parent) document = await game.packs.get(pack)?.getDocument(id);
  else document = collectionOf(documentName, operation)?.get(id);
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document;
}

export async function requestCreate(
  documentName: string,
  list: object[],
  operation: Operation,
): Promise<ClientDocument[]> {
  const options: Operation = { render: true, renderSheet: false, ...operation };
  const context = { parent: options.parent ?? null, pack: options.pack ?? null };
  const entries: Data[] = [];
  for (const given of list) {
    const data = given instanceof DataModel ? given.toObject() : expandObject(given);
    if (!options.keepId) delete data._id;
    let document: ClientDocument;
    try {
      document = new (configOf(documentName).documentClass)(deepClone(data), context);
    } catch (error) {
      report(error);
      continue;
    }
    if ((await document._preCreate(data, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preCreate${documentName}`, document, data, options, game.userId))
      continue;
    entries.push(sanitizeHtmlFields(documentName, document._source.type, document.toObject()));
  }
  return send("create", documentName, entries, options);
}

/** With `recursive: false`, each top-level object replaces the one that is there. */
function replacing(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]) => [
    isPlainObject(value) || Array.isArray(value) ? `==${key}` : key,
    value,
  ]);
  return Object.fromEntries(entries) as Data;
}

/** The changes to send, or nothing if a handler cancels. Throws if they are invalid. */
async function prepareUpdate(
  document: ClientDocument,
  update: object,
  options: Operation,
): Promise<Data | undefined> {
  const { documentName } = document;
  const spell = (changes: object): Data =>
    options.recursive
      ? document._migrateChanges(normalizeChanges(changes))
      : replacing(normalizeChanges(changes));
  const asked = spell(update);
  if (
    "type" in asked &&
    asked.type !== document._source.type &&
    "system" in document &&
    !("==system" in asked)
  ) {
    throw new Error(`The type of a ${documentName} can be changed only if its system data is replaced.`);
  }
  // Version 13 cleans the changes only after its handlers have seen them.
  const seen = runtime.generation < 14 ? asked : cleanedChanges(asked, document._sourceAfter(asked));
  const shown = options.recursive ? presentChanges(seen) : expandObject(update);
  if ((await document._preUpdate(shown, options, game.user)) === false) return undefined;
  if (!options.noHook && !Hooks.call(`preUpdate${documentName}`, document, shown, options, game.userId))
    return undefined;
  const final = options.recursive ? normalizeChanges(shown) : spell(shown);
  const after = document._sourceAfter(final);
  const changes = options.diff ? changesBetween(document._source, after) : cleanedChanges(final, after);
  if (options.diff && isEmpty(changes)) return undefined;
  return sanitizeHtmlFields(documentName, after.type, { ...changes, _id: document._id });
}

export async function requestUpdate(
  documentName: string,
  updates: object[],
  operation: Operation,
): Promise<ClientDocument[]> {
  const options: Operation = { diff: true, recursive: true, render: true, ...operation };
  const entries: Data[] = [];
  for (const update of updates) {
    const document = await existing(documentName, (update as Data)._id, options);
    const changes = await prepareUpdate(document, update, options).catch(report);
    if (changes) entries.push(changes);
  }
  return send("update", documentName, entries, options);
}

export async function requestDelete(
  documentName: string,
  ids: string[],
  operation: Operation,
): Promise<ClientDocument[]> {
  const options: Operation = { render: true, ...operation };
  const entries: Data[] = [];
  for (const id of options.deleteAll ? [...(collectionOf(documentName, options)?.keys() ?? [])] : ids) {
    const document = await existing(documentName, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preDelete${documentName}`, document, options, game.userId))
      entries.push({ _id: id });
  }
  return send("delete", documentName, entries, options);
}
