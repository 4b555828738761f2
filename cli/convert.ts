import { type Command, Option } from "commander";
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

interface Options {
  json?: boolean;
  out?: string;
  ac?: AcDirection;
  level?: "lowest" | "middle" | "highest";
  soften?: boolean;
}

export function addConvertCommand(program: Command): void {
  program
    .command("convert")
    .description("turn stat blocks from other games into Pennetra monsters")
    .argument("<FILE>", "a text file of stat blocks, or - for standard input")
    .option("--json", "print { read, monster, warnings } for each block, in place of the table")
    .option("--out <DIR>", "write an actor file for each block, for Foundry's Import Data")
    .addOption(
      new Option("--ac <DIRECTION>", "how to read an AC that could run either way").choices([
        "ascending",
        "descending",
      ]),
    )
    .addOption(
      new Option("--level <WHICH>", "the level to take from a range of hit dice").choices([
        "lowest",
        "middle",
        "highest",
      ]),
    )
    .option("--soften", "let half damage through where only silver, magic or the like would harm")
    .action(convert);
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

async function convert(file: string, options: Options): Promise<void> {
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
