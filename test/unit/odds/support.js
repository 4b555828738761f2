import { Command } from "commander";
import { vi } from "vitest";
import { addOddsCommand } from "../../../cli/odds.ts";

/** What `pennetra odds` prints for these arguments, quoted as in a shell. */
export async function odds(line) {
  const words = [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addOddsCommand(program);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    await program.parseAsync(["odds", ...words], { from: "user" });
    return log.mock.lastCall[0];
  } finally {
    log.mockRestore();
  }
}

export async function oddsJson(line) {
  return JSON.parse(await odds(`${line} --json`));
}
