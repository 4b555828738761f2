/** The messages between the table's server and its pages. Everything crosses as JSON. */
import type { Action } from "./documents/permissions.ts";
import type { Generation } from "./runtime.ts";
import type { Data } from "./utils/index.ts";

export const VERSIONS = { 13: "13.351", 14: "14.366" } as const;

export interface PackMetadata {
  id: string;
  name: string;
  label: string;
  type: string;
  path?: string;
  system?: string;
  packageType: "system" | "world";
  packageName: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; path: string }[];
  packs?: Omit<PackMetadata, "id" | "packageType" | "packageName">[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  primaryTokenAttribute?: string;
  initiative?: string;
}

export interface Write {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  pack: string | null;
  /** Whole documents to create, changes with an `_id`, or just the `_id` to delete. */
  entries: Data[];
  options: Data;
}

export interface Written extends Write {
  userId: string;
  /** The token's new delta, when the write was to an unlinked token's actor. */
  delta?: Data;
}

export interface PackSummary {
  metadata: PackMetadata;
  index: Data[];
  folders: Data[];
}

export interface UserSummary {
  id: string;
  name: string;
  role: number;
  active: boolean;
}

export interface Welcome {
  type: "welcome";
  generation: Generation;
  manifest: Manifest;
  users: UserSummary[];
  /** Null until a user is chosen. The rest is then empty. */
  userId: string | null;
  documents: Record<string, Data[]>;
  packs: PackSummary[];
  /** Asks this page to set up the ready fight. */
  seed: boolean;
}

export type Request =
  | { type: "write"; write: Write }
  | { type: "index"; pack: string; fields: string[] }
  | { type: "documents"; pack: string; ids?: string[] }
  | { type: "createPack"; name: string; label: string; documentName: string }
  | { type: "ping" };

export type Notice =
  | { type: "written"; written: Written; replyTo?: number }
  | { type: "presence"; userId: string; active: boolean }
  | { type: "pack"; pack: PackSummary };

export type Reply = { type: "reply"; replyTo: number; result?: unknown; error?: string };

export type ServerMessage = Welcome | Notice | Reply;
