import { SYSTEM_ID } from "./constants.ts";

/** The id that the build gives each compendium document that code needs. A unit test names the right one. */
export const PACKED_IDS = {
  "armor/chain-shirt": "kEm9Vcgr7YhClva7",
  "armor/leather": "QiTdySsCPgttxOR1",
  "armor/light-wooden-shield": "YMGRcPNWK06kiKYl",
  "classes/defend": "zmSZXq4SDLbfEZQO",
  "delve/onions": "ngmkfiBLSoyf7akp",
  "encounters/dungeon": "BbaUNBHFl7zF1wWk",
  "gear/booze": "DqODtvLGNkPGBmqK",
  "gear/chalk": "hOiuiO32t5g8NjlA",
  "gear/crowbar": "PuHwZ2YthlM5Xn6X",
  "gear/grappling-hook": "3dcNndd5LArWGSTi",
  "gear/jaw-trap": "ZO61vUJPzU3pcIaC",
  "gear/lantern": "3kHvmJ37i4vBezJ5",
  "gear/lantern-oil": "KvubJOHCeDEJccQn",
  "gear/lockpicks": "bLk7OMbQ36qr1VK5",
  "gear/mirror": "iHzeIcOqND6cbHq8",
  "gear/quiver": "xIxvUswOI95OnDsg",
  "gear/ration": "LK9UdGYUY76LsxwY",
  "gear/rope": "8gXEQUcqJ3jhOcYC",
  "gear/tinderbox": "t2qjslndLy2hS8D3",
  "gear/torch": "5mdVUHqY2BLn1cZz",
  "gear/writing-kit": "pFj2VLZLgM8PBZV2",
  "rules/rules": "DDrdLCCq5zd55Ril",
  "scenes/onions": "t0rYRLcWefZGxIQw",
  "tables/mishaps": "VJqSTJCyzaD4lc3u",
  "weapons/bow": "5zWVr0HKNFZva1fR",
  "weapons/dagger": "PBIDECrLDwCCbxZJ",
  "weapons/greataxe": "qlx8jJUV6sG0Aufz",
  "weapons/handaxe": "wlqfHKSwvXXJXbVD",
  "weapons/mace": "TAEwMUUuH8NNMXFD",
  "weapons/quarterstaff": "B5Y0P45GbdALCGkz",
  "weapons/sling": "2OoCqJp8BMB4FlU0",
  "weapons/sword": "nFRpELDGHbCBKCvo",
} as const;

/** "weapons/sword" is packs/weapons/sword.yaml. */
export type Address = keyof typeof PACKED_IDS;

export function packedUuid(
  address: Address,
  documentName: "Item" | "JournalEntry" | "RollTable" | "Scene",
): string {
  return `Compendium.${SYSTEM_ID}.${address.split("/")[0]}.${documentName}.${PACKED_IDS[address]}`;
}
