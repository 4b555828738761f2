/** `game`, `CONFIG` and `ui`. Start-up fills them. Follows client/game.d.mts, config.d.mts and ui.d.mts. */
import type { DataModel } from "../../common/data-model.ts";
import type { Generation } from "../../common/runtime.ts";
import { strict } from "../../common/strict.ts";
import type { Collection, Data } from "../../common/utils/index.ts";
import type { Manifest } from "../../common/wire.ts";
import type { diceConfig } from "../dice/index.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import type * as documents from "../documents/index.ts";
import type * as world from "../documents/world-collections.ts";
import type { WorldCollection } from "../documents/world-collection.ts";
import type { playDocuments } from "../play/index.ts";
import type { Localization } from "./i18n.ts";
import type { ClientKeybindings } from "./keybindings.ts";
import type { ClientSettings } from "./settings.ts";
import type { GameTime } from "./time.ts";

export type PlayDocument<Name extends keyof typeof playDocuments> = InstanceType<
  (typeof playDocuments)[Name]
>;

export interface Game {
  ready: boolean;
  _documentsReady: boolean;
  version: string;
  release: { generation: Generation; build: number; version: string };
  system: Manifest;
  world: { id: string; title: string };
  modules: Collection<{ id: string; active: boolean }>;
  userId: string;
  readonly user: documents.User;
  readonly combat: PlayDocument<"Combat"> | null;
  i18n: Localization;
  settings: ClientSettings;
  keybindings: ClientKeybindings;
  time: GameTime;
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  actors: world.Actors;
  items: world.Items;
  users: world.Users;
  scenes: world.Scenes;
  combats: world.CombatEncounters;
  messages: WorldCollection<documents.ChatMessage>;
  folders: WorldCollection<documents.Folder>;
  journal: WorldCollection<documents.JournalEntry>;
  macros: WorldCollection<PlayDocument<"Macro">>;
  tables: WorldCollection<PlayDocument<"RollTable">>;
  dice3d?: unknown;
  tooltip?: unknown;
  keyboard?: unknown;
  clipboard?: unknown;
}

export interface DocumentConfig<Class = typeof ClientDocument> {
  documentClass: Class;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  compendiumIndexFields: string[];
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): unknown;
}

type PlayConfig = { [Name in keyof typeof playDocuments]: DocumentConfig<(typeof playDocuments)[Name]> };

export interface Config extends PlayConfig {
  Actor: DocumentConfig<typeof documents.Actor> & { trackableAttributes: Data };
  Item: DocumentConfig<typeof documents.Item>;
  ActiveEffect: DocumentConfig<typeof documents.ActiveEffect> & { legacyTransferral?: boolean };
  ChatMessage: DocumentConfig<typeof documents.ChatMessage> & {
    modes?: Record<string, { label: string; icon: string }>;
  };
  Combat: PlayConfig["Combat"] & { initiative: { formula: string | null; decimals: number } };
  Token: DocumentConfig<typeof documents.TokenDocument>;
  Scene: DocumentConfig<typeof documents.Scene>;
  User: DocumentConfig<typeof documents.User>;
  Folder: DocumentConfig<typeof documents.Folder>;
  JournalEntry: DocumentConfig<typeof documents.JournalEntry>;
  JournalEntryPage: DocumentConfig<typeof documents.JournalEntryPage>;
  Dice: typeof diceConfig;
  TextEditor: { enrichers: Enricher[] };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
  time: { roundTime: number; turnTime: number };
}

/** What documents need of a window that shows them. */
export interface Renderable {
  render(force?: boolean | Data, options?: Data): unknown;
  close(options?: Data): unknown;
}

export interface Ui {
  notifications: Record<"info" | "warn" | "error" | "success", (message: string, options?: Data) => unknown>;
  [name: string]: unknown;
}

/** Members that are undefined in Foundry too, until a package sets them. */
export const optionalGameMembers = ["dice3d", "babele"];

export const game = strict("game", { ready: false, _documentsReady: false } as Game, {
  absent: optionalGameMembers,
});
export const CONFIG = strict("CONFIG", {} as Config);
export const ui = {} as Ui;

export function configOf(documentName: string): DocumentConfig {
  return (CONFIG as unknown as Record<string, unknown>)[documentName] as DocumentConfig;
}
