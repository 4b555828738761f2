import {
  cpSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { findFoundryData, textField } from "./foundry-data.ts";
import { built } from "./paths.ts";

export function addInstallCommand(program: Command): void {
  program
    .command("install")
    .description("copy the system into Foundry's user data")
    .argument("[DATA_DIR]", "Foundry's user data folder (default: the usual place for this OS)")
    .option("--link", "link to the build instead of copying it, for development")
    .action((folder: string | undefined, { link = false }: { link?: boolean }) => {
      const target = install(built("system"), findFoundryData(folder), link);
      console.log(`${link ? "Linked" : "Installed"} Pennetra at ${target}`);
      console.log("Restart Foundry, then create a world with Pennetra as its game system.");
    });
}

/** Puts the system in Foundry's Data folder, and returns where. A failure leaves an earlier one in place. */
export function install(system: string, data: string, link: boolean): string {
  if (!isPennetra(system)) throw new Error(`The built system is missing from ${system}. Run npm run build.`);
  const target = path.join(data, "systems", "pennetra");
  const replacing = checkReplaceable(target, system);

  // Staged on the same disk, so that the swap is two renames and Foundry never sees half a copy.
  const staging = mkdtempSync(path.join(data, "systems", ".pennetra-"));
  const fresh = path.join(staging, "fresh");
  const earlier = path.join(staging, "earlier");
  try {
    if (link) symlinkSync(system, fresh, "junction");
    else cpSync(system, fresh, { recursive: true });
    if (replacing) renameSync(target, earlier);
    renameSync(fresh, target);
  } finally {
    if (replacing && !lstatSync(target, { throwIfNoEntry: false })) renameSync(earlier, target);
    rmSync(staging, { recursive: true, force: true });
  }
  return target;
}

/** Says whether an earlier Pennetra is at the target, and throws if anything else is. */
function checkReplaceable(target: string, system: string): boolean {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return false;
  // A link whose build has been deleted holds nothing to lose.
  if (stats.isSymbolicLink() && !existsSync(target)) return true;
  if (!isPennetra(target)) throw new Error(`${target} is not a Pennetra system. Move it away first.`);
  if (stats.isSymbolicLink()) return true;

  const holdsThisBuild = `${realpathSync(system)}${path.sep}`.startsWith(
    `${realpathSync(target)}${path.sep}`,
  );
  if (holdsThisBuild || [".git", "package.json"].some((name) => existsSync(path.join(target, name)))) {
    throw new Error(`${target} holds Pennetra's sources, not an installed copy. Move it away first.`);
  }
  return true;
}

function isPennetra(folder: string): boolean {
  return textField(path.join(folder, "system.json"), "id") === "pennetra";
}
