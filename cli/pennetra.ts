#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../package.json" with { type: "json" };
import { addConvertCommand } from "./convert.ts";
import { addForecastCommand } from "./forecast.ts";
import { addInstallCommand } from "./install.ts";
import { addOddsCommand } from "./odds.ts";
import { addTableCommand } from "./table.ts";

const program = new Command("pennetra").description(description).version(version);
addInstallCommand(program);
addTableCommand(program);
addConvertCommand(program);
addOddsCommand(program);
addForecastCommand(program);

// A reader such as `head` closes the pipe once it has enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
