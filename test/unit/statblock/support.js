import { convertBlock, splitBlocks } from "../../../src/statblock/index.ts";

export const convertAll = (text) => splitBlocks(text).blocks?.map(convertBlock) ?? [];

/** A conversion's reading, in the notation of the samples. */
export function said({ reading }) {
  const { name, level, acAscending, acDescending, armor, hp, morale, attacks } = reading;
  const acs = [
    acAscending === null ? "" : `a${acAscending}`,
    acDescending === null ? "" : `d${acDescending}`,
  ];
  const list = attacks.map((it) => `${it.count} ${it.name ?? "-"} ${it.averageDamage ?? "-"}`);
  return [name, level, acs.join(" ").trim() || armor, hp, morale, list.join(", ") || null]
    .map((value) => value ?? "-")
    .join(" | ");
}
