/** Follows fromUuid and fromUuidSync in client/utils/helpers.d.mts. */
import { EMBEDDED } from "../../common/documents/names.ts";
import { type Data, parseUuid } from "../../common/utils/index.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { TokenDocument } from "../documents/token.ts";
import { game } from "./globals.ts";

interface UuidOptions {
  relative?: ClientDocument | undefined;
  strict?: boolean;
}

/** `.ID` names a sibling, and `.Type.ID` a child. */
function absolute(uuid: unknown, relative?: ClientDocument): unknown {
  if (typeof uuid !== "string" || !uuid.startsWith(".") || !relative) return uuid;
  return uuid.split(".").length === 2 ? relative.uuid.replace(/\.\w+$/, uuid) : relative.uuid + uuid;
}

function descend(
  document: ClientDocument | null | undefined,
  [name, id, ...rest]: string[],
): ClientDocument | null {
  if (!document || name === undefined || id === undefined) return document ?? null;
  if (document.documentName === "Token" && name === "Actor") {
    const token = document as TokenDocument;
    if (token.isLinked) throw new Error("A linked token has no Actor of its own.");
    return descend(token.actor, rest);
  }
  if (!EMBEDDED[document.documentName]?.[name]) return null;
  return descend(document.getEmbeddedDocument(name, id), rest);
}

/** Only what this page holds now. A pack's documents are held once they have been fetched. */
export function findLoaded(uuid: unknown): ClientDocument | null {
  const parsed = parseUuid(uuid);
  if (!parsed) return null;
  const collection = parsed.pack ? game.packs.get(parsed.pack) : game.collections.get(parsed.primaryType);
  return descend(collection?.get(parsed.primaryId), parsed.embedded);
}

export async function fromUuid(
  uuid: unknown,
  { relative }: UuidOptions = {},
): Promise<ClientDocument | null> {
  const parsed = parseUuid(absolute(uuid, relative));
  if (!parsed?.pack) return findLoaded(parsed?.uuid);
  return descend(await game.packs.get(parsed.pack)?.getDocument(parsed.primaryId), parsed.embedded);
}

/** Foundry may have dropped a pack's document from its cache, so the table always gives the index entry. */
export function fromUuidSync(
  uuid: unknown,
  { relative, strict = true }: UuidOptions = {},
): ClientDocument | Data | null {
  const parsed = parseUuid(absolute(uuid, relative));
  if (!parsed?.pack) return findLoaded(parsed?.uuid);
  if (parsed.embedded.length > 0) {
    if (strict)
      throw new Error(`${parsed.uuid} is embedded in a compendium, and can't be found synchronously.`);
    return null;
  }
  const entry = game.packs.get(parsed.pack)?.index.get(parsed.primaryId);
  return entry ? { ...entry, pack: parsed.pack } : null;
}
