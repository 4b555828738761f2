/** Follows client/documents/collections/compendium-collection.d.mts. */
import { CONST, type OwnershipName, type RoleName } from "../../common/constants.ts";
import { refuse, unmodelled } from "../../common/strict.ts";
import {
  applyChanges,
  asData,
  Collection,
  type Data,
  getProperty,
  setProperty,
} from "../../common/utils/index.ts";
import type { PackMetadata, PackSummary, Written } from "../../common/wire.ts";
import { request } from "../core/connection.ts";
import { CONFIG, configOf, game } from "../core/globals.ts";
import type { ClientDocument, ExportOptions } from "./client-document.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { Folder } from "./folder.ts";
import type { User } from "./user.ts";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackMetadata;
  readonly index = new Collection<Data>();
  readonly folders = new Collection<Folder>();
  readonly #indexedFields = new Set(["_id", "name", "img", "type", "sort", "folder"]);

  constructor({ metadata, index, folders }: PackSummary) {
    super();
    this.metadata = metadata;
    for (const entry of index) this.#indexEntry(entry);
    for (const source of folders) this.#addFolder(source);
  }

  static async createCompendium(metadata: {
    name?: string;
    label: string;
    type: string;
  }): Promise<CompendiumCollection | undefined> {
    const { label, type, name = label.toLowerCase().replace(/\W+/g, "-") } = metadata;
    return game.packs.get(await request<string>({ type: "createPack", name, label, documentName: type }));
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get collection(): string {
    return this.metadata.id;
  }

  protected override get packId(): string {
    return this.collection;
  }

  get title(): string {
    return this.metadata.label;
  }

  get config(): Data {
    return asData(asData(game.settings.get("core", "compendiumConfiguration"))[this.collection]);
  }

  get locked(): boolean {
    return Boolean(this.config.locked ?? this.metadata.packageType !== "world");
  }

  get ownership(): Data {
    return asData(this.config.ownership ?? this.metadata.ownership ?? DEFAULT_OWNERSHIP);
  }

  get visible(): boolean {
    return this.getUserLevel() >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    const granted = Object.entries(this.ownership).filter(([role]) => user.hasRole(role as RoleName));
    return Math.max(
      0,
      ...granted.map(([, level]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level as OwnershipName]),
    );
  }

  testUserPermission(user: User, permission: OwnershipName | number): boolean {
    const wanted = typeof permission === "string" ? CONST.DOCUMENT_OWNERSHIP_LEVELS[permission] : permission;
    return user.isGM || this.getUserLevel(user) >= wanted;
  }

  async configure(changes: Data): Promise<void> {
    if (changes.locked === false && this.metadata.packageType !== "world")
      unmodelled("unlocking a system's compendium");
    const all = asData(game.settings.get("core", "compendiumConfiguration"));
    await game.settings.set("core", "compendiumConfiguration", {
      ...all,
      [this.collection]: { ...this.config, ...changes },
    });
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    const wanted = [...fields, ...configOf(this.documentName).compendiumIndexFields];
    if (wanted.every((field) => this.#indexedFields.has(field))) return this.index;
    for (const entry of await request<Data[]>({ type: "index", pack: this.collection, fields: wanted }))
      this.#indexEntry(entry);
    for (const field of wanted) this.#indexedFields.add(field);
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  /** The query matches stored values. A key that ends in `__in` takes a list. */
  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const ids = (query._id ? [query._id] : query._id__in) as string[] | undefined;
    const sources = await request<Data[]>({ type: "documents", pack: this.collection, ...(ids && { ids }) });
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([key, value]) =>
        [value].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    return sources.filter(matches).flatMap((source) => {
      if (!this.has(String(source._id))) this.load(source);
      return this.get(String(source._id)) ?? [];
    });
  }

  importDocument(document: ClientDocument, options: ExportOptions = {}): Promise<ClientDocument | undefined> {
    return this.documentClass.create(document.toCompendium(this, options), {
      ...options,
      pack: this.collection,
    });
  }

  async importAll(
    options: ExportOptions & { folderId?: string; folderName?: string } = {},
  ): Promise<ClientDocument[]> {
    const { folderId, folderName = this.title, ...rest } = options;
    const folders = CONFIG.Folder.documentClass;
    const root = folderId ?? (await folders.create({ name: folderName, type: this.documentName }))?.id;
    const missing = this.folders.filter(({ id }) => !game.folders.has(id)).map((folder) => folder.toObject());
    const filed = (data: Data): Data => ({ ...data, folder: data.folder ?? root });
    await folders.createDocuments(missing.map(filed), { keepId: true });
    const world = game.collections.get(this.documentName, { strict: true });
    const data = (await this.getDocuments()).map((document) =>
      filed(world?.fromCompendium(document, rest) ?? {}),
    );
    return this.documentClass.createDocuments(data, rest);
  }

  /** The table's own: keeps the index in step with a write. */
  reindex({ action, entries }: Written): void {
    for (const entry of entries) {
      const indexed: Data = {};
      for (const field of this.#indexedFields) {
        if (getProperty(entry, field) !== undefined) setProperty(indexed, field, getProperty(entry, field));
      }
      if (action === "delete") this.index.delete(String(entry._id));
      else this.#indexEntry(indexed);
    }
  }

  /** The table's own. */
  storeFolders({ action, entries }: Written): Folder[] {
    if (action !== "create") unmodelled("changing a compendium's folders");
    return entries.map((source) => this.#addFolder(source));
  }

  #addFolder(source: Data): Folder {
    const folder = new CONFIG.Folder.documentClass(source, { pack: this.collection });
    this.folders.set(folder.id, folder);
    return folder;
  }

  #indexEntry(entry: Data): void {
    const id = String(entry._id);
    this.index.set(id, applyChanges(this.index.get(id) ?? { uuid: this.getUuid(id) }, entry));
  }
}

refuse(CompendiumCollection.prototype, "CompendiumCollection", [
  "tree",
  "search",
  "migrate",
  "importDialog",
  "deleteCompendium",
  "indexed",
  "indexFields",
]);
