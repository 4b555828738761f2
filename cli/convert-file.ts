import {
  type AcDirection,
  applyEdits,
  type Conversion,
  convertBlock,
  settleAc,
  splitBlocks,
} from "../src/statblock/index.ts";
import { decode, readBytes } from "./convert-input.ts";
import { jsonOf, tableOf, WORDS, writeActors } from "./convert-output.ts";

export interface Options {
  json?: boolean;
  out?: string;
  ac?: AcDirection;
  level?: "lowest" | "middle" | "highest";
  soften?: boolean;
}

const PLACE_IN_RANGE = { lowest: 0, middle: 0.5, highest: 1 };

/** Answers for every block what the options answer. */
function decided(conversion: Conversion, { ac, level: which, soften = false }: Options): Conversion {
  const { levels } = conversion.reading;
  const level = which && levels[Math.floor(PLACE_IN_RANGE[which] * (levels.length - 1))];
  const settled = ac ? settleAc(conversion, ac) : conversion;
  const { monster, warnings } = applyEdits(settled, {
    softened: soften,
    ...(level !== undefined && { level }),
  });
  return { ...settled, monster, warnings };
}

export async function convertFile(file: string, options: Options): Promise<void> {
  const { json, out } = options;
  const bytes = await readBytes(file);
  if (!bytes) throw new Error(WORDS.Refusal.tooLarge);
  const { blocks, refusal } = splitBlocks(decode(bytes));
  if (refusal) throw new Error(WORDS.Refusal[refusal]);
  const conversions = blocks.map((block) => decided(convertBlock(block), options));
  if (out !== undefined) writeActors(conversions, out);
  console.log(json ? JSON.stringify(conversions.map(jsonOf), null, 2) : tableOf(conversions));
  if (out !== undefined)
    console.error(`Wrote ${blocks.length} actor ${blocks.length === 1 ? "file" : "files"} to ${out}`);
}
