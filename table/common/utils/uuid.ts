/** Follows parseUuid in common/utils/helpers.d.mts. */
export interface ParsedUuid {
  uuid: string;
  /** The pack's id, for a compendium document. */
  pack: string | undefined;
  type: string;
  id: string;
  primaryType: string;
  primaryId: string;
  /** Alternating document names and ids below the primary document. */
  embedded: string[];
}

export function parseUuid(uuid: unknown): ParsedUuid | null {
  if (typeof uuid !== "string") return null;
  const parts = uuid.replace(/#.*/, "").split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [primaryType, primaryId, ...embedded] = parts;
  if (!primaryType || !primaryId || embedded.length % 2 !== 0) return null;
  return { uuid, pack, primaryType, primaryId, embedded, type: parts.at(-2) ?? "", id: parts.at(-1) ?? "" };
}
