/// <reference types="vite/types/importMeta.d.ts" />
import { parse } from "yaml";
import type { ArmorPiece, Coverage } from "../src/rules/coverage.ts";

interface Source {
  name: string;
  type: string;
  system: { dr?: number; drVersus?: ArmorPiece["drVersus"]; coverage?: Partial<Coverage> };
}

// The sources are bundled, because the compiled pack can't be opened while Foundry has it.
const files = import.meta.glob<string>("../packs/armor/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The suits and pieces of the Armor compendium. */
export const ARMOR: ArmorPiece[] = Object.values(files)
  .map((file) => parse(file) as Source)
  .filter(({ type }) => type === "armor")
  .map(({ name, system: { dr = 0, drVersus = [], coverage } }) => ({
    name,
    dr,
    drVersus,
    coverage: { front: [], rear: [], factor: 0, ...coverage },
  }));
