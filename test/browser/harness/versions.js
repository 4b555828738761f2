import { existsSync } from "node:fs";
import path from "node:path";
import { fromRoot } from "../../../tools/files.ts";

/** Everything runs as Foundry 14. These run as 13 too, since they reach what differs between the two. */
const ALSO_ON_13 = [
  // The practice table's own differences.
  "table/documents",
  "table/rolling",
  "table/shell",
  "table/windows",
  // The branches of src/compat.ts, and the two shapes of an effect's changes.
  "browser/versions",
  "browser/api",
  "browser/welcome",
  // Where the system leans on Foundry's behaviour, and stored effects.
  "browser/foundry",
  "browser/worlds",
  // Every pack and sheet, and an attack under each ruleset.
  "browser/self-check",
].map((name) => fromRoot(`test/${name}.test.js`));

for (const file of ALSO_ON_13)
  if (!existsSync(file)) throw new Error(`${file} is listed in versions.js, but doesn't exist.`);

const CHOICES = { 13: [13], 14: [14], all: [13, 14] };

/** The versions of Foundry that a test file runs as. */
export function generationsFor(file) {
  const choice = process.env.PENNETRA_FOUNDRY;
  if (!choice) return ALSO_ON_13.includes(path.resolve(file)) ? [13, 14] : [14];
  if (!CHOICES[choice]) throw new Error(`PENNETRA_FOUNDRY takes 13, 14 or all, not "${choice}".`);
  return CHOICES[choice];
}
