import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** A folder of the build. This code runs from dist/cli, beside the others. */
export function built(name: "system" | "table"): string {
  return path.join(path.dirname(fileURLToPath(import.meta.url)), "..", name);
}

/** Where this operating system keeps each program's data for the user. */
export function userDataHome(): string {
  if (process.platform === "win32")
    return process.env.LOCALAPPDATA ?? path.join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return path.join(homedir(), "Library", "Application Support");
  return process.env.XDG_DATA_HOME || path.join(homedir(), ".local", "share");
}
