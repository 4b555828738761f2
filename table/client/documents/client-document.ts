/** The base of every document class in the page. Follows client/documents/abstract/client-document.d.mts. */
import type { ModelContext } from "../../common/data-model.ts";
import { EMBEDDED } from "../../common/documents/names.ts";
import { runtime } from "../../common/runtime.ts";
import { refuse } from "../../common/strict.ts";
import {
  applyChanges,
  asData,
  type Collection,
  type Data,
  expandObject,
  getProperty,
  performIntegerSort,
} from "../../common/utils/index.ts";
import { ForcedDeletion } from "../../common/utils/operators.ts";
import { game } from "../core/globals.ts";
import { fromUuid } from "../core/uuid.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Operation } from "./outgoing.ts";
import { WritableDocument } from "./writable-document.ts";

export interface ExportOptions {
  keepId?: boolean;
  clearFolder?: boolean;
  clearSort?: boolean;
  clearOwnership?: boolean;
}

function assertScope(scope: string): void {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

export class ClientDocument extends WritableDocument {
  declare flags: Data;

  static async fromDropData(data: Data): Promise<ClientDocument> {
    const document = data.data ? new this.implementation(asData(data.data)) : await fromUuid(data.uuid);
    if (document?.documentName !== this.documentName)
      throw new Error(`The drop holds no ${this.documentName}.`);
    if (document.pack && !document.parent)
      document.updateSource({ "_stats.compendiumSource": document.uuid });
    return document;
  }

  static canUserCreate(user = game.user): boolean {
    const permission = { Actor: "ACTOR_CREATE", Item: "ITEM_CREATE", JournalEntry: "JOURNAL_CREATE" }[
      this.documentName
    ];
    return (
      user.isGM || (permission ? user.can(permission) : ["Macro", "ChatMessage"].includes(this.documentName))
    );
  }

  get compendium(): CompendiumCollection | undefined {
    return game.packs.get(this.pack);
  }

  get collection(): Collection<ClientDocument> | undefined {
    if (!this.parent) return this.compendium ?? game.collections.get(this.documentName);
    const field = EMBEDDED[this.parent.documentName]?.[this.documentName];
    return field ? this.parent.collections[field] : undefined;
  }

  getFlag(scope: string, key: string): unknown {
    assertScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    assertScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    assertScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(
      runtime.generation >= 14
        ? { [path]: new ForcedDeletion() }
        : { [path.replace(/[^.]+$/, "-=$&")]: null },
    );
  }

  /** With `save`, returns a promise of the stored copy, as Foundry does. */
  override clone(
    changes: Data = {},
    context: ModelContext & { save?: boolean; keepId?: boolean } = {},
  ): this {
    const { save = false, keepId = false } = context;
    const model = this.constructor as typeof ClientDocument;
    const data = applyChanges(this.toObject(), expandObject(changes));
    if (!keepId) delete data._id;
    const place = { parent: this.parent, pack: this.pack };
    return (
      save ? model.create(data, { ...place, keepId }) : new model(data, { ...place, ...context })
    ) as this;
  }

  toDragData(): Data {
    return this._id
      ? { type: this.documentName, uuid: this.uuid }
      : { type: this.documentName, data: this.toObject() };
  }

  toCompendium(_pack?: unknown, options: ExportOptions = {}): Data {
    const { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = options;
    const data = this.toObject();
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership) delete data.ownership;
    return data;
  }

  async importFromJSON(json: string): Promise<this> {
    const { _id, folder, sort, ownership } = this._source;
    const imported = new (this.constructor as typeof ClientDocument)(JSON.parse(json) as Data).toObject();
    await this.update({ ...imported, _id, folder, sort, ownership }, { diff: false, recursive: false });
    return this;
  }

  async sortRelative(options: {
    target?: ClientDocument;
    siblings?: ClientDocument[];
    sortBefore?: boolean;
  }): Promise<this> {
    type Sortable = ClientDocument & { sort: number };
    const order = performIntegerSort(this as unknown as Sortable, options as { siblings: Sortable[] });
    const place: Operation = { parent: this.parent, pack: this.pack };
    const updates = order.map(({ target, update }) => ({ ...update, _id: target.id }));
    await (this.constructor as typeof ClientDocument).updateDocuments(updates, place);
    return this;
  }

  toAnchor({ name = String(this._source.name) } = {}): HTMLAnchorElement {
    const anchor = Object.assign(document.createElement("a"), {
      className: "content-link",
      draggable: true,
      textContent: name,
    });
    Object.assign(anchor.dataset, { link: "", uuid: this.uuid, id: this.id, type: this.documentName });
    return anchor;
  }
}

refuse(ClientDocument, "Document", [
  "createDialog",
  "defaultName",
  "fromImport",
  "metadata",
  "database",
  "get",
]);
refuse(ClientDocument.prototype, "Document", [
  "deleteDialog",
  "exportToJSON",
  "importFromJSONDialog",
  "toEmbed",
  "getRelativeUUID",
  "traverseEmbeddedDocuments",
  "migrateSystemData",
]);
