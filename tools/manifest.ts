import { readJson } from "./files.ts";

export interface Pack {
  name: string;
  type: "Actor" | "Item" | "RollTable" | "JournalEntry" | "Scene";
}

/** The parts of system.json that the build reads. */
export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  packs: Pack[];
  packFolders: { packs: string[] }[];
}

export function readManifest(): Manifest {
  return { ...readJson<Manifest>("system.json"), version: readJson<Manifest>("package.json").version };
}
