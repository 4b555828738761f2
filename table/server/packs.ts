/** Reads compiled packs. Follows the key layout that Foundry's own command-line tool writes. */
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { EMBEDDED } from "../common/documents/names.ts";
import { type Data, getProperty, setProperty } from "../common/utils/index.ts";
import type { Manifest, PackMetadata, PackSummary } from "../common/wire.ts";

export interface Pack {
  metadata: PackMetadata;
  documents: Data[];
  folders: Data[];
}

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

/** Opening a database locks it and rewrites its files, so this reads a copy. */
async function readEntries(directory: string): Promise<Map<string, Data>> {
  const copy = await mkdtemp(join(tmpdir(), "pennetra-pack-"));
  try {
    await cp(directory, copy, { recursive: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    const entries = await database.iterator().all();
    await database.close();
    return new Map(entries);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** A parent stores only its children's ids. Each child has a key of its own. */
function assemble(entries: Map<string, Data>, documentName: string, level: string, id: string): Data {
  const document = entries.get(`!${level}!${id}`);
  if (!document) throw new Error(`A pack lacks the document !${level}!${id}.`);
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    const ids = (document[field] ?? []) as string[];
    document[field] = ids.map((childId) =>
      assemble(entries, childName, `${level}.${field}`, `${id}.${childId}`),
    );
  }
  return document;
}

async function readPack(systemDir: string, metadata: PackMetadata): Promise<Pack> {
  const entries = await readEntries(join(systemDir, metadata.path ?? `packs/${metadata.name}`));
  const pack: Pack = { metadata, documents: [], folders: [] };
  for (const [key, value] of entries) {
    const [, level = "", id = ""] = key.split("!");
    if (level === "folders") pack.folders.push(value);
    else if (!level.includes(".")) pack.documents.push(assemble(entries, metadata.type, level, id));
  }
  return pack;
}

export function readPacks(systemDir: string, manifest: Manifest): Promise<Pack[]> {
  const packageName = manifest.id;
  return Promise.all(
    (manifest.packs ?? []).map((pack) =>
      readPack(systemDir, { ...pack, id: `${packageName}.${pack.name}`, packageType: "system", packageName }),
    ),
  );
}

/** Asked for a whole embedded collection, Foundry gives only the usual fields of each member. */
function indexed(documentName: string, document: Data, path: string): unknown {
  const [first = ""] = path.split(".");
  const value = getProperty(document, path);
  if (!Object.values(EMBEDDED[documentName] ?? {}).includes(first)) return value;
  if (first !== path) throw new Error(`Foundry spoils an index of ${path} when it loads a document.`);
  const usual = (member: Data): Data =>
    Object.fromEntries(Object.entries(member).filter(([key]) => INDEX_FIELDS.includes(key)));
  return Array.isArray(value) ? value.map(usual) : value;
}

export function indexOf(pack: Pack, fields: string[] = []): Data[] {
  return pack.documents.map((document) => {
    const entry: Data = {};
    for (const path of [...INDEX_FIELDS, ...fields]) {
      const value = indexed(pack.metadata.type, document, path);
      if (value !== undefined) setProperty(entry, path, structuredClone(value));
    }
    return entry;
  });
}

export function summarize(pack: Pack): PackSummary {
  return { metadata: pack.metadata, index: indexOf(pack), folders: pack.folders };
}
