import { type ConvertedMonster, toMonster } from "./monster.ts";
import { readBlock } from "./read/read.ts";
import type { Reading } from "./read/reading.ts";
import type { Block } from "./split/block.ts";
import type { Warning } from "./warnings.ts";

/** One block on its way to being a monster. */
export interface Conversion {
  original: string;
  reading: Reading;
  monster: ConvertedMonster;
  /** From reading the text. An edit keeps those that it doesn't settle. */
  doubts: Warning[];
  /** The doubts, and then what the conversion assumed: everything to show. */
  warnings: Warning[];
}

function conversionOf(original: string, reading: Reading, doubts: Warning[]): Conversion {
  const { monster, warnings } = toMonster(reading);
  return { original, reading, monster, doubts, warnings: [...doubts, ...warnings] };
}

export function convertBlock(block: Block): Conversion {
  const { reading, warnings } = readBlock(block);
  return conversionOf(block.original, reading, warnings);
}

export const ABOUT_ARMOR = /^(?:ac|armor|shield)/;
const SETTLES: Partial<Record<keyof Reading, RegExp>> = {
  name: /^name/,
  level: /^level/,
  acAscending: ABOUT_ARMOR,
  acDescending: ABOUT_ARMOR,
  armor: ABOUT_ARMOR,
  morale: /^morale/,
};

/** Corrects what was read, and converts it again. */
export function revise({ original, reading, doubts }: Conversion, changes: Partial<Reading>): Conversion {
  const settled = Object.entries(SETTLES).filter(([field]) => field in changes);
  const left = doubts.filter(({ key }) => !settled.some(([, about]) => about.test(key)));
  // A typed level is final, whatever the CR or the "1-1" said.
  const typedLevel = "level" in changes && { challenge: null, belowOneDie: false };
  const typedName = "name" in changes && { singular: changes.name ?? null };
  return conversionOf(original, { ...reading, ...typedLevel, ...typedName, ...changes }, left);
}

/** Only an AC that is printed one way can be read the other way. */
export function canFlipAc({ reading }: Conversion): boolean {
  return (reading.acAscending === null) !== (reading.acDescending === null);
}

export type AcDirection = "ascending" | "descending";

export function readAcAs(conversion: Conversion, direction: AcDirection): Conversion {
  if (!canFlipAc(conversion)) return conversion;
  const ac = conversion.reading.acAscending ?? conversion.reading.acDescending;
  const ascending = direction === "ascending";
  return revise(conversion, { acAscending: ascending ? ac : null, acDescending: ascending ? null : ac });
}

export function isAcInDoubt(conversion: Conversion): boolean {
  return canFlipAc(conversion) && conversion.doubts.some(({ key }) => key.startsWith("acTaken"));
}

/** Reads an AC that could run either way in the given direction. Any other is left alone. */
export function settleAc(conversion: Conversion, direction: AcDirection): Conversion {
  return isAcInDoubt(conversion) ? readAcAs(conversion, direction) : conversion;
}

/** The same for two blocks that print the same name and numbers, whatever is written round them. */
export function identityOf({ reading }: Conversion): string {
  const { name, level, challenge, acAscending, acDescending, armor, hp, attacks } = reading;
  const dice = attacks.map(({ count, averageDamage }) => [count, averageDamage]);
  return JSON.stringify([name, level, challenge, acAscending, acDescending, armor, hp, dice]);
}
