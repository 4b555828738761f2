import { runStep, type Step } from "./build/step.ts";
import { CACHE, filesUnder, messageOf, SYSTEM } from "./files.ts";

const SOURCE_ROOT = filesUnder("src").filter((file) => /^src\/[^/]+$/.test(file));
const MODELS = ["src/data", "src/rules", ...SOURCE_ROOT, "table/common"];
const inSystem = (...names: string[]): string[] => names.map((name) => `${SYSTEM}/${name}`);

// Each step loads its own code, so a build with little to do never pays for starting Vite.
const STEPS: Step[] = [
  {
    name: "scripts",
    inputs: ["src"],
    outputs: inSystem("pennetra.js", "chunks"),
    run: async () => (await import("./build/bundles.ts")).bundleSystem(),
  },
  {
    name: "styles",
    inputs: ["styles"],
    outputs: inSystem("styles"),
    run: async () => (await import("./build/styles.ts")).buildStyles(),
  },
  {
    name: "language",
    inputs: ["lang"],
    outputs: inSystem("lang"),
    run: async () => (await import("./build/language.ts")).buildLanguages(),
  },
  {
    name: "copies",
    inputs: ["templates", "assets", "LICENSE"],
    outputs: inSystem("templates", "assets", "fonts", "LICENSE"),
    run: async () => (await import("./build/copies.ts")).copyFiles(),
  },
  {
    name: "packs",
    inputs: ["packs", "system.json", ...MODELS, ...filesUnder("docs").filter((file) => file.endsWith(".md"))],
    outputs: [...inSystem("packs"), `${CACHE}/packs`],
    run: async () => (await import("./packs/build.ts")).buildPacks(),
  },
  {
    name: "images",
    inputs: [
      "src",
      "templates",
      "styles",
      "assets",
      "table/server",
      `${CACHE}/packs`,
      "tools/icons/artists.tsv",
    ],
    outputs: inSystem("icons", "tokens", "CREDITS.md"),
    run: async () => (await import("./icons/build.ts")).buildImages(),
  },
  {
    name: "manifest",
    inputs: ["system.json", "packs", ...MODELS],
    outputs: inSystem("system.json"),
    variables: ["PENNETRA_RELEASE"],
    run: async () => (await import("./build/manifest.ts")).buildManifest(),
  },
  {
    name: "zip",
    inputs: [SYSTEM],
    outputs: ["dist/pennetra.zip"],
    run: async () => (await import("./build/zip.ts")).buildZip(),
  },
  {
    name: "table",
    inputs: ["table/client", "table/common"],
    outputs: ["dist/table"],
    run: async () => (await import("./build/bundles.ts")).bundleTable(),
  },
  {
    name: "command",
    inputs: ["cli", "table/server", "table/common", "src", "lang", "packs"],
    outputs: ["dist/cli"],
    run: async () => (await import("./build/bundles.ts")).bundleCommand(),
  },
];

// A failed step doesn't stop the rest, so one run reports every fault.
for (const step of STEPS) {
  const started = performance.now();
  try {
    if (await runStep(step))
      console.log(`Built ${step.name} in ${Math.round(performance.now() - started)} ms`);
  } catch (error) {
    console.error(`FAILED ${step.name}: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
