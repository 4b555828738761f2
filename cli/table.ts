import { spawn } from "node:child_process";
import path from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { built, userDataHome } from "./paths.ts";

const DEFAULT_PORT = 30100;
const OPENERS: Record<string, string> = { darwin: "open", win32: "explorer" };

interface TableFlags {
  foundry: "13" | "14";
  port: number;
  world?: string;
  reset?: boolean;
  open: boolean;
}

export function addTableCommand(program: Command): void {
  program
    .command("table")
    .description("play a fight in your browser, without Foundry")
    .addOption(
      new Option("--foundry <version>", "the Foundry version to imitate").choices(["13", "14"]).default("14"),
    )
    .option("--port <number>", "the port to serve on; 0 picks a free one", parsePort, DEFAULT_PORT)
    .option("--world <dir>", "where the world is kept between runs (default: in your user data)")
    .option("--reset", "start the world over")
    .option("--no-open", "print the address without opening a browser")
    .action(serve);
}

async function serve({ foundry, port, world, reset, open }: TableFlags): Promise<void> {
  // Loaded on demand, so that the other commands start quickly and need no native module.
  const { startTable } = await import("../table/server/index.ts");
  // Each version has a world of its own: they store effects in different shapes.
  const worldDir = path.resolve(world ?? path.join(userDataHome(), "pennetra", `table-${foundry}`));
  const { url } = await startTable({
    systemDir: built("system"),
    clientDir: built("table"),
    generation: foundry === "13" ? 13 : 14,
    port,
    worldDir,
    reset,
    seed: true,
  }).catch((error: unknown) => {
    if (!(error instanceof Error && "code" in error && error.code === "EADDRINUSE")) throw error;
    throw new Error(
      `Port ${port} is in use, perhaps by another table. Stop that, or choose one with --port.`,
    );
  });

  console.log(`The practice table is at ${url}`);
  console.log(`It imitates Foundry ${foundry}, and keeps its world in ${worldDir}. Press Ctrl+C to stop.`);
  if (open && process.stdout.isTTY) openBrowser(`${url}?user=GM`);
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError("Use a number from 0 to 65535.");
  return Number(text);
}

function openBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in your browser."))
    .unref();
}
