// The public API as the dice, the board and the combat tracker use it. They reach it through the globals,
// when called, just as a system does.
import type { BaseGrid, Footprint } from "../../common/grid/index.ts";
import type { Token } from "../board/token.ts";
import type { Roll } from "../dice/roll.ts";
import type { Combat } from "./combat.ts";
import type { Macro } from "./macro.ts";

export type Data = Record<string, unknown>;

export interface Documents<T> extends Iterable<T> {
  readonly contents: T[];
  get(id: string): T | undefined;
}

export interface Doc {
  readonly id: string;
  readonly uuid: string;
  readonly documentName: string;
  readonly isOwner: boolean;
  readonly pack: string | null;
  readonly _source: Data;
  readonly flags: Record<string, Data | undefined>;
  readonly sheet: { render(options: Data): Promise<unknown> };
  name: string;
  testUserPermission(user: User, level: string): boolean;
  toObject(): Data;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[], options?: Data): Promise<Doc[]>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<Doc[]>;
}

export interface DocumentClass<T> {
  new (data: Data): T;
  create(data: Data, options?: Data): Promise<T | undefined>;
}

export interface User extends Doc {
  readonly isGM: boolean;
  readonly isActiveGM: boolean;
  readonly character: Actor | null;
  readonly targets: Set<Token>;
  readonly hotbar: Record<string, string | null | undefined>;
  can(permission: string): boolean;
}

export interface Effect extends Doc {
  readonly img: string | null;
  readonly isTemporary: boolean;
}

export interface Actor extends Doc {
  readonly img: string;
  readonly isToken: boolean;
  readonly token: TokenDocument | null;
  readonly permission: number;
  readonly hasPlayerOwner: boolean;
  readonly statuses: Set<string>;
  readonly appliedEffects: Effect[];
  getRollData(): Data;
  getTokenDocument(data: Data, options?: Data): Promise<TokenDocument>;
  toggleStatusEffect(id: string, options: { active: boolean; overlay?: boolean }): Promise<unknown>;
  modifyTokenAttribute(attribute: string, value: number, isDelta: boolean, isBar: boolean): Promise<unknown>;
}

export interface TokenDocument extends Doc, Footprint {
  readonly parent: Scene;
  readonly actor: Actor | null;
  readonly actorId: string | null;
  readonly hidden: boolean;
  readonly rotation: number;
  readonly lockRotation: boolean;
  readonly disposition: number;
  readonly displayName: number;
  readonly displayBars: number;
  readonly texture: { src: string | null };
  readonly light: { dim: number; bright: number; color: { toString(): string } | null };
  getBarAttribute(bar: string): { type: string; attribute: string; value: number; max?: number } | null;
}

export interface Scene extends Doc {
  readonly active: boolean;
  readonly width: number;
  readonly height: number;
  readonly padding: number;
  readonly grid: BaseGrid;
  readonly tokens: Documents<TokenDocument>;
}

export interface Message extends Doc {
  readonly rolls: Roll[];
  readonly isContentVisible: boolean;
}

interface MessageClass extends DocumentClass<Message> {
  getSpeaker(options?: Data): Data;
  applyMode(data: Data, mode: string): unknown;
  applyRollMode(data: Data, mode: string): unknown;
}

export interface Status {
  id: string;
  name: string;
  img: string;
  hud?: unknown;
}

interface Host {
  game: {
    release: { generation: number };
    system: { initiative?: string };
    user: User;
    users: Documents<User>;
    actors: Documents<Actor> & { fromCompendium(actor: Actor): Data };
    scenes: Documents<Scene> & { active: Scene | undefined };
    combats: Documents<Combat>;
    macros: Documents<Macro>;
    messages: Documents<Message>;
    settings: { get(scope: string, key: string): unknown };
    i18n: { localize(key: string): string };
    time: { advance(seconds: number): Promise<unknown> };
    dice3d?: unknown;
  };
  ui: {
    notifications: Record<"info" | "warn" | "error", (message: string) => unknown>;
    combat: unknown;
    hotbar: unknown;
  };
  CONFIG: {
    Actor: { documentClass: DocumentClass<Actor> };
    ChatMessage: { documentClass: MessageClass };
    Combat: {
      documentClass: DocumentClass<Combat>;
      initiative: { formula: string | null; decimals: number };
    };
    Macro: { documentClass: DocumentClass<Macro> };
    statusEffects: Status[];
    specialStatusEffects: { DEFEATED: string };
    time: { roundTime: number; turnTime: number };
  };
  Hooks: {
    on(hook: string, listener: (...args: never[]) => unknown): number;
    call(hook: string, ...args: unknown[]): boolean;
    callAll(hook: string, ...args: unknown[]): unknown;
  };
  foundry: {
    applications: {
      api: { DialogV2: Record<"confirm" | "prompt", (config: Data) => Promise<unknown>> };
      handlebars: { renderTemplate(path: string, context: Data): Promise<string> };
      ux: { TextEditor: { implementation: { enrichHTML(html: string, options?: Data): Promise<string> } } };
    };
    utils: { mergeObject(original: Data, other: Data): Data };
  };
  fromUuid(uuid: string): Promise<Doc | null>;
}

export const host = globalThis as unknown as Host;
