import { chmodSync } from "node:fs";
import { build, type InlineConfig, type Plugin } from "vite";
import { fromRoot, readJson, SYSTEM } from "../files.ts";

const COMMON: InlineConfig = { configFile: false, logLevel: "warn", root: fromRoot(".") };

/**
 * A host may load pennetra.js with a query or through a redirect. A chunk that imported it by its plain name
 * would then run it a second time, so it holds nothing itself.
 */
const EMPTY_ENTRY: Plugin = {
  name: "empty-entry",
  generateBundle(_options, bundle) {
    const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
    this.emitFile({
      type: "asset",
      fileName: "pennetra.js",
      source: `export * from "./${entry?.fileName}";\n`,
    });
  },
};

export async function bundleSystem(entry = "src/pennetra.ts", outDir = SYSTEM): Promise<void> {
  const chunkFileNames = "chunks/[name]-[hash].js";
  await build({
    ...COMMON,
    plugins: [EMPTY_ENTRY],
    // Foundry may be served under a route prefix, so chunks and workers load relative to the module.
    base: "./",
    publicDir: false,
    worker: { format: "es", rolldownOptions: { output: { entryFileNames: chunkFileNames, chunkFileNames } } },
    build: {
      outDir: fromRoot(outDir),
      emptyOutDir: false,
      target: "es2023",
      reportCompressedSize: false,
      lib: { entry: fromRoot(entry), formats: ["es"] },
      rolldownOptions: {
        preserveEntrySignatures: "allow-extension",
        output: {
          entryFileNames: "chunks/start-up-[hash].js",
          chunkFileNames,
          minify: true,
          comments: false,
          // Foundry stores sheets and rolls by class name.
          keepNames: true,
          // One start-up chunk loads and compresses better than a piece for each window that shares code.
          codeSplitting: { groups: [{ name: "start-up", tags: ["$initial"] }] },
        },
      },
    },
  });
}

export async function bundleTable(): Promise<void> {
  await build({
    ...COMMON,
    root: fromRoot("table/client"),
    build: {
      outDir: fromRoot("dist/table"),
      emptyOutDir: false,
      target: "esnext",
      // Served on loopback only, where a readable stack trace is worth more than the bytes.
      minify: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      license: { fileName: "licences.md" },
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}

export async function bundleCommand(): Promise<void> {
  const { dependencies } = readJson<{ dependencies: Record<string, string> }>("package.json");
  await build({
    ...COMMON,
    publicDir: false,
    // An installed package has no devDependencies, so any that the command uses go into the bundle.
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: {
      ssr: fromRoot("cli/pennetra.ts"),
      outDir: fromRoot("dist/cli"),
      emptyOutDir: false,
      target: "node20",
      rolldownOptions: { output: { keepNames: true, chunkFileNames: "[name]-[hash].js" } },
    },
  });
  chmodSync(fromRoot("dist/cli/pennetra.js"), 0o755);
}
