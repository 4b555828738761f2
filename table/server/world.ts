/** The stored world, and its file. */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WORLD_COLLECTIONS } from "../common/documents/names.ts";
import { type Data, isPlainObject } from "../common/utils/index.ts";
import type { Pack } from "./packs.ts";

export interface World {
  documents: Record<string, Data[]>;
  packs: Pack[];
}

const COLORS = ["#b0413e", "#3d7ab8", "#3f8f5b", "#b8862d", "#7a5fb0", "#2f8f9d", "#b05f8f"];

/** `roles` gives each user's role by name. Ids come from the names, so saved worlds and tests can rely on them. */
export function emptyWorld(roles: Record<string, number> = { GM: 4, Player: 1 }): World {
  const documents = Object.fromEntries(
    Object.keys(WORLD_COLLECTIONS).map((name): [string, Data[]] => [name, []]),
  );
  documents.User = Object.entries(roles).map(([name, role], index) => ({
    _id: `user${name}`.padEnd(16, "0"),
    name,
    role,
    color: COLORS[index % COLORS.length],
  }));
  return { documents, packs: [] };
}

export function loadWorld(directory: string): World | undefined {
  const file = join(directory, "world.json");
  if (!existsSync(file)) return undefined;
  try {
    const world: unknown = JSON.parse(readFileSync(file, "utf8"));
    if (isPlainObject(world) && isPlainObject(world.documents) && Array.isArray(world.packs)) {
      return {
        documents: { ...emptyWorld().documents, ...(world.documents as World["documents"]) },
        packs: world.packs as Pack[],
      };
    }
    throw new Error("It is not a practice world.");
  } catch (cause) {
    throw new Error(`Can't read the saved world ${file}. Repair it, or start over with --reset.`, { cause });
  }
}

/** Writes beside the file and then renames, so a crash never leaves half a world. */
export function saveWorld(directory: string, world: World): void {
  mkdirSync(directory, { recursive: true });
  const draft = join(directory, `world.json.${process.pid}.tmp`);
  writeFileSync(draft, JSON.stringify(world));
  renameSync(draft, join(directory, "world.json"));
}

/** In the middle of play, a full disk must not stop the write from reaching everyone. The next save catches up. */
export function saveOrWarn(directory: string, world: World): void {
  try {
    saveWorld(directory, world);
  } catch (error) {
    console.error(`Can't save the world in ${directory}: ${(error as Error).message}`);
  }
}
