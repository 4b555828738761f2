import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const SYSTEM = "dist/system";
export const CACHE = "dist/.cache";
/** Where Foundry serves the built system from. */
export const SYSTEM_URL = "systems/pennetra";

/** Every function here takes a path relative to the project's root, or an absolute one. */
export function fromRoot(file: string): string {
  return path.resolve(ROOT, file);
}

export function exists(file: string): boolean {
  return existsSync(fromRoot(file));
}

/** The files at or under a path, sorted, each beginning with that path. None if it doesn't exist. */
export function filesUnder(start: string): string[] {
  const stats = statSync(fromRoot(start), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [start];
  return readdirSync(fromRoot(start))
    .filter((name) => !name.startsWith("."))
    .sort()
    .flatMap((name) => filesUnder(`${start}/${name}`));
}

export function readBytes(file: string): Buffer {
  return readFileSync(fromRoot(file));
}

export function readText(file: string): string {
  return readBytes(file).toString("utf8");
}

export function readJson<T>(file: string): T {
  return inFile(file, () => JSON.parse(readText(file)) as T);
}

export function write(file: string, content: string | Uint8Array): void {
  mkdirSync(path.dirname(fromRoot(file)), { recursive: true });
  writeFileSync(fromRoot(file), content);
}

export function writeJson(file: string, value: unknown): void {
  write(file, `${JSON.stringify(value, null, 2)}\n`);
}

/** Runs some work, and names the file or place in any error that it throws. */
export function inFile<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(`${place}: ${messageOf(error)}`, { cause: error });
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
