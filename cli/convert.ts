import { type Command, Option } from "commander";
import {
  canFlipAc,
  type Conversion,
  convertBlock,
  flipAc,
  revise,
  splitBlocks,
} from "../src/statblock/index.ts";
import { decode, readBytes } from "./convert-input.ts";
import { jsonOf, tableOf, WORDS, writeActors } from "./convert-output.ts";

interface Options {
  json?: boolean;
  out?: string;
  ac?: "ascending" | "descending";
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

function withDirection(conversion: Conversion, direction: Options["ac"]): Conversion {
  const inDoubt = conversion.doubts.some(
    ({ key }) => key === "acTakenAscending" || key === "acTakenDescending",
  );
  if (!direction || !inDoubt || !canFlipAc(conversion)) return conversion;
  const { acAscending } = conversion.reading;
  const agrees = (acAscending !== null) === (direction === "ascending");
  return agrees ? revise(conversion, { acAscending }) : flipAc(conversion);
}

async function convert(file: string, { json, out, ac }: Options): Promise<void> {
  const bytes = await readBytes(file);
  if (!bytes) throw new Error(WORDS.Refusal.tooLarge);
  const { blocks, refusal } = splitBlocks(decode(bytes));
  if (refusal) throw new Error(WORDS.Refusal[refusal]);
  const conversions = blocks.map((block) => withDirection(convertBlock(block), ac));
  if (out !== undefined) writeActors(conversions, out);
  console.log(json ? JSON.stringify(conversions.map(jsonOf), null, 2) : tableOf(conversions));
  if (out !== undefined)
    console.error(`Wrote ${blocks.length} actor ${blocks.length === 1 ? "file" : "files"} to ${out}`);
}
