// Runs the named npm scripts at once. Each one's output is shown whole when it ends, and one run reports every fault.
import { exec } from "node:child_process";
import { fromRoot } from "./files.ts";

for (const script of process.argv.slice(2)) {
  const started = performance.now();
  exec(`npm run --silent ${script}`, { cwd: fromRoot("."), maxBuffer: Infinity }, (error, output, errors) => {
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    console.log(`${error ? "FAILED" : "Passed"} ${script} in ${seconds} s\n${output}${errors}`.trimEnd());
    if (error) process.exitCode = 1;
  });
}
