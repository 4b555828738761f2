/** The part of Foundry's public API that windows use, read from the globals as a system reads it. */
import { runtime } from "../../common/runtime.ts";
import type { Data } from "../../common/utils/index.ts";

export { type Data, isPlainObject } from "../../common/utils/index.ts";

export interface Field extends Data {
  fields?: Record<string, Field>;
  element?: Field;
  fieldPath: string;
  label: string;
  hint: string;
  getInitialValue(data: Data): unknown;
}

export interface Renderable {
  render(options?: Data): Promise<unknown>;
  close(): Promise<unknown>;
}

export interface Collection<T> extends Iterable<T> {
  contents: T[];
  size: number;
  get(id: string): T | undefined;
}

export interface Doc {
  id: string;
  uuid: string;
  name: string;
  documentName: string;
  type?: string;
  img?: string | null;
  sort: number;
  pack: string | null;
  parent: Doc | null;
  visible: boolean;
  isOwner: boolean;
  apps: Record<string, Renderable>;
  sheet: Renderable;
  schema: Field;
  system?: { schema?: Field };
  ownership: Record<string, number>;
  _source: Data;
  testUserPermission(user: User, level: string | number): boolean;
  validate(options: Data): boolean;
  toObject(): Data;
  toDragData(): Data;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[], options?: Data): Promise<Doc[]>;
  updateEmbeddedDocuments(name: string, changes: Data[]): Promise<Doc[]>;
}

export interface User extends Doc {
  isGM: boolean;
  can(permission: string): boolean;
}

export interface Actor extends Doc {
  token: Doc | null;
  items: Collection<Doc>;
  effects: Collection<Doc>;
}

export interface Message extends Doc {
  renderHTML(options?: Data): Promise<HTMLElement>;
}

export interface Scene extends Doc {
  active: boolean;
  view(): Promise<unknown>;
  activate(): Promise<unknown>;
}

export interface IndexEntry {
  _id: string;
  uuid: string;
  name: string;
  img?: string | null;
}

export interface Pack {
  collection: string;
  title: string;
  documentName: string;
  visible: boolean;
  locked: boolean;
  getIndex(): Promise<Collection<IndexEntry>>;
}

export interface WorldCollection<T> extends Collection<T> {
  importFromCompendium(pack: Pack, id: string): Promise<T>;
  fromCompendium(document: Doc, options?: Data): Data;
}

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: Data;
  requiresReload?: boolean;
}

export interface SettingsMenu {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => Renderable;
}

export interface KeyBinding {
  key: string;
  modifiers?: string[];
}

export interface KeyAction {
  editable?: KeyBinding[];
  uneditable?: KeyBinding[];
  restricted?: boolean;
  repeat?: boolean;
  onDown?: (context: Data) => unknown;
  onUp?: (context: Data) => unknown;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  replaceParent?: boolean;
  enricher(match: RegExpMatchArray, options: Data): HTMLElement | null | Promise<HTMLElement | null>;
  onRender?(element: HTMLElement): void;
}

export interface DocumentClass {
  documentName: string;
  create(data: Data, options?: Data): Promise<Doc | undefined>;
}

interface Roll {
  total: number;
  formula: string;
  evaluate(options?: Data): Promise<Roll>;
  toMessage(data?: Data, options?: Data): Promise<unknown>;
}

interface Host {
  game: {
    user: User;
    users: Collection<User>;
    actors: WorldCollection<Doc>;
    items: WorldCollection<Doc>;
    journal: WorldCollection<Doc>;
    tables: WorldCollection<Doc>;
    scenes: WorldCollection<Scene>;
    messages: Collection<Message>;
    packs: Collection<Pack>;
    release: { generation: number };
    system: { title: string; version: string; documentTypes: Record<string, Data | undefined> };
    i18n: {
      has(key: string): boolean;
      localize(key: string): string;
      format(key: string, data: Data): string;
    };
    settings: {
      settings: Map<string, Setting>;
      menus: Map<string, SettingsMenu>;
      get(namespace: string, key: string): unknown;
      set(namespace: string, key: string, value: unknown): Promise<unknown>;
    };
    keybindings: { actions: Map<string, KeyAction> };
  };
  ui: Data;
  CONFIG: { TextEditor: { enrichers: Enricher[] } };
  Hooks: {
    on(name: string, listener: (...args: never[]) => unknown): number;
    call(name: string, ...args: unknown[]): boolean;
    callAll(name: string, ...args: unknown[]): boolean;
  };
  foundry: { utils: { expandObject(data: Data): Data; mergeObject(original: Data, other: Data): Data } };
  ChatMessage: { getSpeaker(): Data };
  Roll: {
    create(formula: string, data?: Data): Roll;
    replaceFormulaData(formula: string, data: Data): string;
  };
  fromUuid(uuid: string, options?: Data): Promise<Doc | null>;
  getDocumentClass(name: string): DocumentClass;
}

export const host = globalThis as unknown as Host;

export function generation(): number {
  return runtime.generation;
}

/** Labels may be keys or plain words. One that looks like a key has to exist. */
export function translate(label: string): string {
  const looksLikeKey = /^[A-Z][A-Z_]+(\.[\w-]+)+$/.test(label);
  return looksLikeKey || host.game.i18n.has(label) ? host.game.i18n.localize(label) : label;
}

/** What a template or an input shows for a value. */
export function asText(value: unknown): string {
  return String((value as string | null | undefined) ?? "");
}
