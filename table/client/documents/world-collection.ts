/** Follows client/documents/abstract/world-collection.d.mts. */
import { WORLD_COLLECTIONS } from "../../common/documents/names.ts";
import { DataModel } from "../../common/data-model.ts";
import { applyChanges, type Data, deepClone, expandObject, setProperty } from "../../common/utils/index.ts";
import { applications } from "../applications/index.ts";
import { game } from "../core/globals.ts";
import type { ClientDocument, ExportOptions } from "./client-document.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { Folder } from "./folder.ts";

type SheetClass = typeof applications.api.DocumentSheetV2;

export class WorldCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  static documentName = "";
  readonly #documentName: string;

  constructor(documentName: string) {
    super();
    this.#documentName = documentName;
  }

  static registerSheet(scope: string, sheet: SheetClass, options?: Data): void {
    applications.apps.DocumentSheetConfig.registerSheet(this, scope, sheet, options);
  }

  static unregisterSheet(scope: string, sheet: SheetClass): void {
    applications.apps.DocumentSheetConfig.unregisterSheet(this, scope, sheet);
  }

  get documentName(): string {
    return this.#documentName;
  }

  get collectionName(): string {
    return WORLD_COLLECTIONS[this.documentName as keyof typeof WORLD_COLLECTIONS];
  }

  get folders(): Folder[] {
    return game.folders.filter((folder) => folder.type === this.documentName);
  }

  fromCompendium(document: ClientDocument | Data, options: ExportOptions = {}): Data {
    const { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = options;
    const data = document instanceof DataModel ? document.toObject() : deepClone(document);
    if (document instanceof DataModel && document.pack)
      setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    if ("active" in data) data.active = false;
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: ExportOptions = {},
  ): Promise<T | undefined> {
    const document = await pack.getDocument(id);
    if (document?.documentName !== this.documentName)
      throw new Error(`${pack.collection} has no ${this.documentName} ${id}.`);
    const data = applyChanges(this.fromCompendium(document, options), expandObject(changes));
    return (await this.documentClass.create(data, { ...options })) as T | undefined;
  }
}
