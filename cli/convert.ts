import { type Command, Option } from "commander";
import { type AcDirection, convertBlock, settleAc, splitBlocks } from "../src/statblock/index.ts";
import { decode, readBytes } from "./convert-input.ts";
import { jsonOf, tableOf, WORDS, writeActors } from "./convert-output.ts";

interface Options {
  json?: boolean;
  out?: string;
  ac?: AcDirection;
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
    .action(convert);
}

async function convert(file: string, { json, out, ac }: Options): Promise<void> {
  const bytes = await readBytes(file);
  if (!bytes) throw new Error(WORDS.Refusal.tooLarge);
  const { blocks, refusal } = splitBlocks(decode(bytes));
  if (refusal) throw new Error(WORDS.Refusal[refusal]);
  const conversions = blocks
    .map(convertBlock)
    .map((conversion) => (ac ? settleAc(conversion, ac) : conversion));
  if (out !== undefined) writeActors(conversions, out);
  console.log(json ? JSON.stringify(conversions.map(jsonOf), null, 2) : tableOf(conversions));
  if (out !== undefined)
    console.error(`Wrote ${blocks.length} actor ${blocks.length === 1 ? "file" : "files"} to ${out}`);
}
