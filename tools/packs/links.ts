import path from "node:path";
import { type Data, mapStrings } from "../data.ts";
import { exists, fromRoot } from "../files.ts";
import type { Library } from "./document.ts";
import { idOf } from "./ids.ts";
import type { Source } from "./source.ts";

/** Something that can be linked to. */
export interface Target {
  uuid: string;
  name: string;
}

/** By address (`PACK/SLUG`, `PACK/SLUG#PAGE`) and by the file that it came from (`./docs/playing.md`). */
export type Targets = Map<string, Target>;

const ADDRESS = /^(uuid|id):([a-z0-9-]+\/[a-z0-9-]+)(#.+)?$/;
const LINK = /@\[([^\]\s]+)\](?:\{([^}]*)\})?/g;
const IN_A_ROLL = /(?<=\[\[\/[^\]]*)uuid:([a-z0-9-]+\/[a-z0-9-]+)/g;
const UUID = /Compendium\.pennetra(?:\.[\w-]+)+/g;

export function uuidOf({ pack, address }: Source): string {
  return `Compendium.pennetra.${pack.name}.${pack.type}.${idOf(address)}`;
}

export function fileKey(file: string): string {
  return `./${path.relative(fromRoot("."), fromRoot(file)).replaceAll(path.sep, "/")}`;
}

/** Turns whole values such as `uuid:classes/rage` and `id:delve/mill#cellar` into what Foundry stores. */
export function resolveAddresses(data: Data, { sources }: Library): Data {
  return mapStrings(data, (text) => {
    const [, kind, address = "", page = ""] = ADDRESS.exec(text) ?? [];
    if (!kind) return text;
    const source = sources.get(address);
    if (!source) throw new Error(`dead link to ${address}.`);
    if (kind === "id") return idOf(address + page);
    return uuidOf(source) + (page && `.JournalEntryPage.${idOf(address + page)}`);
  }) as Data;
}

/**
 * Turns each `@[ADDRESS]{label}` into Foundry's own link and each `uuid:ADDRESS` within `[[/ ]]` into a UUID, and checks
 * every UUID that points into our packs.
 */
export function resolveLinks(document: Data, targets: Targets, uuids: Set<string>): Data {
  return mapStrings(document, (text) => {
    const linked = text
      .replace(LINK, (_, address: string, label?: string) => link(address, label, targets))
      .replace(IN_A_ROLL, (_, address: string) => uuidAt(address, targets));
    const dead = linked.match(UUID)?.find((uuid) => !uuids.has(uuid));
    if (dead) throw new Error(`dead link to ${dead}.`);
    return linked;
  }) as Data;
}

function uuidAt(address: string, targets: Targets): string {
  const target = targets.get(address);
  if (!target) throw new Error(`dead link to ${address}.`);
  return target.uuid;
}

function link(address: string, label: string | undefined, targets: Targets): string {
  const target = targets.get(address);
  if (target) return `@UUID[${target.uuid}]{${label ?? escapeHtml(target.name)}}`;
  // The manual may link to a file of the project that is in no pack. In the game, only the label is left.
  const [file = ""] = address.split("#");
  if (address.startsWith("./") && exists(file) && !targets.has(file)) return label ?? "";
  throw new Error(`dead link to ${address}.`);
}

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
