/** Creating, updating and deleting, and the handlers around them. Follows common/abstract/document.d.mts. */
import { embeddedField } from "../../common/documents/names.ts";
import type { EmbeddedCollection } from "../../common/embedded-collection.ts";
import type { Data } from "../../common/utils/index.ts";
import { configOf, game } from "../core/globals.ts";
import type { ClientDocument } from "./client-document.ts";
import { type Operation, requestCreate, requestDelete, requestUpdate } from "./outgoing.ts";
import { PreparedDocument } from "./prepared-document.ts";
import type { User } from "./user.ts";

type Class<T> = (new (...args: never[]) => T) & { documentName: string };

export class WritableDocument extends PreparedDocument {
  static get implementation(): typeof ClientDocument {
    return configOf(this.documentName).documentClass;
  }

  static async createDocuments<T>(
    this: Class<T>,
    data: object[] = [],
    operation: Operation = {},
  ): Promise<T[]> {
    return (await requestCreate(this.documentName, data, operation)) as T[];
  }

  static async updateDocuments<T>(
    this: Class<T>,
    updates: object[] = [],
    operation: Operation = {},
  ): Promise<T[]> {
    return (await requestUpdate(this.documentName, updates, operation)) as T[];
  }

  static async deleteDocuments<T>(
    this: Class<T>,
    ids: string[] = [],
    operation: Operation = {},
  ): Promise<T[]> {
    return (await requestDelete(this.documentName, ids, operation)) as T[];
  }

  static async create<T>(this: Class<T>, data: object, operation: Operation = {}): Promise<T | undefined> {
    const created = await configOf(this.documentName).documentClass.createDocuments([data].flat(), operation);
    return (Array.isArray(data) ? created : created[0]) as T | undefined;
  }

  /** Resolves to undefined when nothing changed, or when the update was invalid or cancelled. */
  async update(changes: object = {}, operation: Operation = {}): Promise<this | undefined> {
    const updates = [{ ...changes, _id: this._id }];
    const [updated] = await configOf(this.documentName).documentClass.updateDocuments(updates, {
      ...operation,
      parent: this.parent,
      pack: this.pack,
    });
    return updated as this | undefined;
  }

  async delete(operation: Operation = {}): Promise<this | undefined> {
    const [deleted] = await requestDelete(this.documentName, [this.id], {
      ...operation,
      parent: this.parent,
      pack: this.pack,
    });
    return deleted as this | undefined;
  }

  getEmbeddedCollection(name: string): EmbeddedCollection<ClientDocument> {
    const { collections } = this;
    return (
      collections[name] ??
      (collections[embeddedField(this.documentName, name)] as EmbeddedCollection<ClientDocument>)
    );
  }

  getEmbeddedDocument(
    name: string,
    id: string,
    options: { strict?: boolean } = {},
  ): ClientDocument | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  _within(operation: Operation): Operation {
    return { ...operation, parent: this as unknown as ClientDocument, pack: this.pack };
  }

  createEmbeddedDocuments(
    name: string,
    data: object[] = [],
    operation: Operation = {},
  ): Promise<ClientDocument[]> {
    return configOf(name).documentClass.createDocuments(data, this._within(operation));
  }

  updateEmbeddedDocuments(
    name: string,
    updates: object[] = [],
    operation: Operation = {},
  ): Promise<ClientDocument[]> {
    return configOf(name).documentClass.updateDocuments(updates, this._within(operation));
  }

  deleteEmbeddedDocuments(
    name: string,
    ids: string[] = [],
    operation: Operation = {},
  ): Promise<ClientDocument[]> {
    return configOf(name).documentClass.deleteDocuments(ids, this._within(operation));
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this._typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this._typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this._typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet.render({ force: true });
    this._typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this._typeModel?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    const close = (document: PreparedDocument): void => {
      for (const app of Object.values(document.apps)) app.close({ submit: false });
      for (const collection of Object.values(document.collections)) collection.forEach(close);
    };
    close(this);
    this._typeModel?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(
    _parent: ClientDocument,
    collection: string,
    _documents: ClientDocument[],
    data: Data[],
    options: Data,
    _userId: string,
  ): void {
    if (options.render !== false)
      this.render(false, { renderContext: `create${collection}`, renderData: data });
  }

  _onUpdateDescendantDocuments(
    _parent: ClientDocument,
    collection: string,
    _documents: ClientDocument[],
    changes: Data[],
    options: Data,
    _userId: string,
  ): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${collection}`, renderData: changes });
  }

  _onDeleteDescendantDocuments(
    _parent: ClientDocument,
    collection: string,
    _documents: ClientDocument[],
    ids: string[],
    options: Data,
    _userId: string,
  ): void {
    if (options.render !== false)
      this.render(false, { renderContext: `delete${collection}`, renderData: ids });
  }
}
