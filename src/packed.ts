import { SYSTEM_ID } from "./constants.ts";
import ids from "./packed-ids.json" with { type: "json" };

/** The id of each compendium document that code names. After naming another, run `npm run generate`. */
export const PACKED_IDS = ids;

/** "weapons/sword" is packs/weapons/sword.yaml. */
export type Address = keyof typeof PACKED_IDS;

export function packedUuid(
  address: Address,
  documentName: "Item" | "JournalEntry" | "RollTable" | "Scene",
): string {
  return `Compendium.${SYSTEM_ID}.${address.split("/")[0]}.${documentName}.${PACKED_IDS[address]}`;
}
