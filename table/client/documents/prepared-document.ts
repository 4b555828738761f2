/** A document's identity, ownership and data preparation. Follows client/documents/abstract/client-document.d.mts. */
import { CONST, type OwnershipName } from "../../common/constants.ts";
import type { ModelContext } from "../../common/data-model.ts";
import { Document } from "../../common/document.ts";
import { EMBEDDED } from "../../common/documents/names.ts";
import { type Action, mayWrite, ownershipLevel, type Stored } from "../../common/documents/permissions.ts";
import type { EmbeddedCollection } from "../../common/embedded-collection.ts";
import { fault } from "../../common/strict.ts";
import { TypeDataModel } from "../../common/type-data-model.ts";
import type { Data } from "../../common/utils/index.ts";
import { sheetClassFor } from "../applications/index.ts";
import { game, type Renderable } from "../core/globals.ts";
import type { ClientDocument } from "./client-document.ts";
import type { User } from "./user.ts";

const sheets = new WeakMap<object, Renderable>();
/** Documents being initialized. Their children are prepared later, with them. */
const initializing = new WeakSet<object>();

function stored(document: PreparedDocument): Stored {
  const { documentName, _source: source, parent } = document;
  return { documentName, source, parent: parent && stored(parent) };
}

const findActor = (id: unknown): Data | undefined => game.actors.get(String(id))?._source;

export class PreparedDocument extends Document {
  declare readonly parent: ClientDocument | null;
  declare readonly apps: Record<string, Renderable>;

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperty(this, "apps", { value: {} });
  }

  protected override _initialize(): void {
    initializing.add(this);
    try {
      super._initialize();
    } finally {
      initializing.delete(this);
    }
    if (game._documentsReady && !(this.parent && initializing.has(this.parent))) this._safePrepareData();
  }

  /** Null, despite its type, until the document is stored. */
  get id(): string {
    return this._id as string;
  }

  get uuid(): string {
    const own = `${this.documentName}.${this.id}`;
    if (this.parent) return `${this.parent.uuid}.${own}`;
    return this.pack ? `Compendium.${this.pack}.${own}` : own;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${String(this._source.name)}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  /** The system's model for this document, if it has one. */
  get _typeModel(): TypeDataModel | undefined {
    const { system } = this as { system?: unknown };
    return system instanceof TypeDataModel ? system : undefined;
  }

  get collections(): Record<string, EmbeddedCollection<ClientDocument>> {
    const fields = Object.values(EMBEDDED[this.documentName] ?? {});
    return Object.fromEntries(
      fields.map((field) => [field, (this as Data)[field] as EmbeddedCollection<ClientDocument>]),
    );
  }

  get sheet(): Renderable {
    const sheet = sheets.get(this) ?? (new (sheetClassFor(this))({ document: this } as never) as Renderable);
    sheets.set(this, sheet);
    return sheet;
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render(force, { ...context });
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? 0;
    return ownershipLevel(user._source, stored(this), findActor);
  }

  testUserPermission(user: User, permission: OwnershipName | number, { exact = false } = {}): boolean {
    const level = user.isGM ? 3 : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? CONST.DOCUMENT_OWNERSHIP_LEVELS[permission] : permission;
    if (wanted === undefined) throw new Error(`${permission} is not an ownership level.`);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayWrite({ user: user._source, action, target: stored(this), changes, findActor });
  }

  get permission(): number {
    return this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      fault(error);
    }
  }

  prepareData(): void {
    this._typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections))
      for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData(): void {}
}
