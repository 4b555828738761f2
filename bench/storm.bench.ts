import { spawnSync } from "node:child_process";
import { fromRoot } from "../tools/files.ts";

// The test's own storm, in one Foundry version and five times as long.
const env = { PENNETRA_STORM_ACTIONS: "120", PENNETRA_FOUNDRY: "14", ...process.env };
const vitest = [fromRoot("node_modules/vitest/vitest.mjs"), "run", "test/browser/storm.test.js"];
process.exitCode =
  spawnSync(process.execPath, vitest, { cwd: fromRoot("."), env, stdio: "inherit" }).status ?? 1;
