import type { MoraleRecord } from "../../documents/flags.ts";

/** A morale record counted its side, where today's names it. Those cleared from the tracker get stand-ins. */
export function rosterFrom(
  record: MoraleRecord & { size?: number },
  ids: readonly (string | null)[],
): string[] {
  return record.roster ?? Array.from({ length: record.size ?? 0 }, (_, nth) => ids[nth] ?? `gone${nth}`);
}
