import { createHash } from "node:crypto";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** A Foundry id from a document's address, such as `weapons/sword`. Worlds store these: never change this. */
export function idOf(address: string): string {
  const digest = createHash("sha256").update(address).digest();
  return Array.from(digest.subarray(0, 16), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join("");
}

/** The same as GitHub's anchor for a heading, so that a link in the manual works in both places. */
export function slugOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}
