#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../package.json" with { type: "json" };
import { addInstallCommand } from "./install.ts";
import { addTableCommand } from "./table.ts";

const program = new Command("pennetra").description(description).version(version);
addInstallCommand(program);
addTableCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
