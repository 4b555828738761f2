import { spawnSync } from "node:child_process";
import path from "node:path";
import { filesUnder, fromRoot } from "../tools/files.ts";

// Each bench/NAME.bench.ts is a script that prints its figures, and exits with a failure when over budget.
// Those that drive a browser through the tests' harness are plain JavaScript, as it is.
const scripts = new Map(
  filesUnder("bench")
    .filter((file) => /\.bench\.[jt]s$/.test(file))
    .map((file) => [path.basename(file).replace(/\.bench\..s$/, ""), file]),
);
const all = [...scripts.keys()];
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is named ${unknown.join(", ")}. There are: ${all.join(", ")}.`);
  process.exit(1);
}

const failed = (asked.length > 0 ? asked : all).filter((name) => {
  console.log(`\n${name}`);
  const script = ["--import", "tsx", scripts.get(name) ?? name];
  return spawnSync(process.execPath, script, { cwd: fromRoot("."), stdio: "inherit" }).status !== 0;
});
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(", ")}`);
  process.exitCode = 1;
}
