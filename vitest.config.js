import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

// Kept out of node_modules, so that an install and a test run never write to the same place.
const cacheDir = "dist/.cache/vite";

/**
 * Files share their worker's modules and its browser, which saves each up to several seconds.
 * A project doesn't extend the root, since it would then ignore --maxWorkers.
 */
const project = (test) => ({ cacheDir, test: { isolate: false, ...test } });

/** A first run starts the largest files first. These are short and take longest, so they would end the run alone. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(/(looks|storm)\.test\.js$/.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig(({ mode }) => ({
  cacheDir,
  test: {
    // A browser test keeps several processes busy besides its worker. The third fills the others' waits on two cores.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    projects: [
      project({
        name: "unit",
        include: ["test/{unit,tools}/**/*.test.js"],
        testTimeout: 60_000,
        hookTimeout: 60_000,
      }),
      project({
        name: "browser",
        include: ["test/{browser,table}/**/*.test.js"],
        globalSetup: "tools/browser-setup.ts",
        env: mode === "matrix" ? { PENNETRA_FOUNDRY: "all" } : {},
        testTimeout: 120_000,
        hookTimeout: 120_000,
        expect: { poll: { timeout: 15_000 } },
      }),
    ],
  },
}));
