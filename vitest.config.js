import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  // Kept out of node_modules, so that an install and a test run never write to the same place.
  cacheDir: "dist/.cache/vite",
  test: {
    // A browser test keeps several processes busy besides its worker. The third fills the others' waits on two cores.
    maxWorkers: 3,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/{unit,tools}/**/*.test.js"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["test/{browser,table}/**/*.test.js"],
          // Files share their worker's browser, which saves each several seconds.
          isolate: false,
          globalSetup: "tools/browser-setup.ts",
          env: mode === "matrix" ? { PENNETRA_FOUNDRY: "all" } : {},
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
}));
