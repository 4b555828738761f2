/** Applies a write that the server has accepted, on every page. Follows client/data/client-backend.d.mts. */
import { presentChanges } from "../../common/changes.ts";
import { embeddedField } from "../../common/documents/names.ts";
import { fault } from "../../common/strict.ts";
import { applyChanges, asDataList, type Data, deepClone } from "../../common/utils/index.ts";
import type { Written } from "../../common/wire.ts";
import { configOf, game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { findLoaded } from "../core/uuid.ts";
import { Actor } from "./actor.ts";
import type { ClientDocument } from "./client-document.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { TokenDocument } from "./token.ts";

type Pair = [document: ClientDocument, entry: Data];

function lineage(document: ClientDocument | null): ClientDocument[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

function pairs(entries: Data[], find: (id: string) => ClientDocument | null | undefined): Pair[] {
  return entries.flatMap((entry): Pair[] => {
    const document = find(String(entry._id));
    return document ? [[document, entry]] : [];
  });
}

function changeSource(documentName: string, source: Data, changes: Data): Data {
  return configOf(documentName).documentClass.cleanData(applyChanges(source, changes));
}

function storePrimary({ action, documentName, entries }: Written, collection: DocumentCollection): Pair[] {
  if (action === "create") for (const entry of entries) collection.load(entry);
  const affected = pairs(entries, (id) => collection.get(id));
  for (const [document, entry] of affected) {
    if (action === "update") document._adoptSource(changeSource(documentName, document._source, entry));
    if (action === "delete") collection.delete(document.id);
  }
  return affected;
}

function storeEmbedded({ action, documentName, entries, delta }: Written, parent: ClientDocument): Pair[] {
  const find = (id: string): ClientDocument | null | undefined =>
    parent instanceof TokenDocument ? parent.actor : parent.getEmbeddedDocument(documentName, id);
  const before = pairs(entries, find);
  const token = lineage(parent).find((document) => document instanceof TokenDocument);
  if (token && delta) {
    token._source.delta = delta;
    token.reset();
    token._refreshActor();
  } else {
    const field = embeddedField(parent.documentName, documentName);
    const ids = new Set(entries.map(({ _id }) => _id));
    const sources = asDataList(parent._source[field]);
    if (action === "create") sources.push(...entries.map((entry) => changeSource(documentName, {}, entry)));
    if (action === "update")
      for (const [document, entry] of before) changeSource(documentName, document._source, entry);
    if (action === "delete") parent._source[field] = sources.filter(({ _id }) => !ids.has(_id));
    lineage(parent).at(-1)?.reset();
  }
  return action === "delete" ? before : pairs(entries, find);
}

function guarded(step: () => unknown): void {
  try {
    step();
  } catch (error) {
    fault(error);
  }
}

function announce({ action, documentName, userId }: Written, [document, entry]: Pair, options: Data): void {
  const changes = action === "update" ? presentChanges(entry) : deepClone(entry);
  guarded(() => {
    if (action === "create") document._onCreate(changes, options, userId);
    else if (action === "update") document._onUpdate(changes, options, userId);
    else document._onDelete(options, userId);
  });
  Hooks.callAll(
    `${action}${documentName}`,
    document,
    ...(action === "update" ? [changes] : []),
    options,
    userId,
  );
}

function tellAncestors(
  { action, documentName, userId }: Written,
  parent: ClientDocument,
  affected: Pair[],
  options: Data,
): void {
  const field = embeddedField(parent.documentName, documentName);
  const documents = affected.map(([document]) => document);
  const data = affected.map(([, entry]) => presentChanges(entry));
  const ids = documents.map(({ id }) => id);
  for (const ancestor of lineage(parent)) {
    guarded(() => {
      if (action === "create")
        ancestor._onCreateDescendantDocuments(parent, field, documents, data, options, userId);
      else if (action === "update")
        ancestor._onUpdateDescendantDocuments(parent, field, documents, data, options, userId);
      else ancestor._onDeleteDescendantDocuments(parent, field, documents, ids, options, userId);
    });
  }
}

/** Unlinked tokens follow their base actor in all that their delta leaves alone. */
function refreshTokensOf(documents: ClientDocument[]): void {
  for (const actor of documents) {
    if (!(actor instanceof Actor) || actor.isToken || actor.pack) continue;
    for (const token of actor.getDependentTokens()) token._refreshActor({ render: true });
  }
}

export function applyWritten(written: Written): ClientDocument[] {
  const { action, documentName, parentUuid } = written;
  const pack = game.packs.get(written.pack);
  const parent = findLoaded(parentUuid);
  if (pack && documentName === "Folder") return pack.storeFolders(written);
  if (pack && !parentUuid) pack.reindex(written);
  const collection = parentUuid ? undefined : (pack ?? game.collections.get(documentName));
  const affected = parent
    ? storeEmbedded(written, parent)
    : collection
      ? storePrimary(written, collection)
      : [];
  const documents = affected.map(([document]) => document);
  if (action !== "create" || parent) refreshTokensOf(parent ? lineage(parent).slice(-1) : documents);

  const options = { ...written.options, action, parent, pack: written.pack };
  for (const pair of affected) announce(written, pair, options);
  if (parent && documentName !== "Actor") tellAncestors(written, parent, affected, options);
  if (written.options.render !== false)
    collection?.render(false, { renderContext: `${action}${documentName}` });
  if (pack) Hooks.callAll("updateCompendium", pack, documents, options, written.userId);
  return documents;
}
