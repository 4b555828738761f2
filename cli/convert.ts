import { type Command, Option } from "commander";
import type { Options } from "./convert-file.ts";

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
    .action(async (file: string, options: Options) => {
      // Its tables of encodings are large, and no other command needs them.
      const { convertFile } = await import("./convert-file.ts");
      await convertFile(file, options);
    });
}
