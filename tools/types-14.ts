import { spawnSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import path from "node:path";
import { filesUnder, fromRoot, writeJson } from "./files.ts";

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
  include: ["system", "src/index.d.mts"],
  compilerOptions: { types: [], paths: { "fvtt-types/*": ["./src/*/index.d.mts"] } },
});

// The linter takes each file's nearest tsconfig, so it needs the source beside that one.
cpSync(fromRoot("src"), fromRoot(`${COPY}/system`), { recursive: true });

function passes(tool: string, ...flags: string[]): boolean {
  const command = [fromRoot(`node_modules/${tool}`), ...flags];
  return spawnSync(process.execPath, command, { cwd: fromRoot(COPY), stdio: "inherit" }).status === 0;
}

writeJson(`${COPY}/lint.json`, {
  options: { typeAware: true },
  categories: { correctness: "off" },
  rules: { "typescript/no-deprecated": "error" },
});
const sources = filesUnder("src").map((file) => file.replace("src", "system"));
const clean = [
  passes("typescript/bin/tsc", "-p", "."),
  passes("oxlint/bin/oxlint", "--config=lint.json", "--no-ignore", ...sources),
].every(Boolean);
if (clean)
  console.log("src/ type-checks against the version 14 types, and uses nothing that they deprecate.");
process.exitCode = clean ? 0 : 1;
