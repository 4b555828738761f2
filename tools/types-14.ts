import { spawnSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import path from "node:path";
import { fromRoot, writeJson } from "./files.ts";

// The version 14 types are not on npm, so src/ is checked against a checkout of their repository.
const COPY = ".types14";
const checkout = path.resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "");
if (!process.argv[2] || !existsSync(path.join(checkout, "src", "index.d.mts"))) {
  console.error("Usage: npm run types:14 -- PATH");
  console.error("PATH is a checkout of League-of-Foundry-Developers/foundry-vtt-types, at version 14.");
  process.exit(1);
}

// Copied in so that the types' own imports resolve in our node_modules.
rmSync(fromRoot(COPY), { recursive: true, force: true });
for (const name of ["src", "package.json"]) {
  cpSync(path.join(checkout, name), fromRoot(`${COPY}/${name}`), { recursive: true });
}
writeJson(`${COPY}/tsconfig.json`, {
  extends: "../tsconfig.json",
  include: ["../src", "src/index.d.mts"],
  compilerOptions: { types: [], paths: { "fvtt-types/*": ["./src/*/index.d.mts"] } },
});

const tsc = [fromRoot("node_modules/typescript/bin/tsc"), "-p", COPY];
const { status } = spawnSync(process.execPath, tsc, { cwd: fromRoot("."), stdio: "inherit" });
if (status === 0) console.log("src/ type-checks against the version 14 types.");
process.exitCode = status ?? 1;
