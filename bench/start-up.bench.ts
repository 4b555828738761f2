import path from "node:path";
import { gzipSync } from "node:zlib";
import { parseSync } from "vite";
import { filesUnder, readBytes, readJson, readText, SYSTEM } from "../tools/files.ts";

const manifest = readJson<{ esmodules: string[]; styles: { src: string }[] }>(`${SYSTEM}/system.json`);
const scripts = withStaticImports(manifest.esmodules.map((file) => `${SYSTEM}/${file}`));
const styles = manifest.styles.map(({ src }) => `${SYSTEM}/${src}`);
const onDemand = filesUnder(SYSTEM).filter((file) => ![...scripts, ...styles].includes(file));

report("JavaScript at start-up", scripts, 60);
report("CSS at start-up", styles, 8);
report(
  "JavaScript on demand",
  onDemand.filter((file) => file.endsWith(".js")),
);
report(
  "CSS on demand",
  onDemand.filter((file) => file.endsWith(".css")),
);

function withStaticImports(entries: string[]): string[] {
  const files = new Set(entries);
  for (const file of files) {
    for (const node of parseSync(file, readText(file)).program.body) {
      if ("source" in node && node.source)
        files.add(path.posix.join(path.posix.dirname(file), node.source.value));
    }
  }
  return [...files];
}

function report(label: string, files: string[], budget?: number): void {
  const kilobytes = files.reduce((sum, file) => sum + gzipSync(readBytes(file)).length, 0) / 1000;
  const over = budget !== undefined && kilobytes > budget;
  const verdict = budget === undefined ? "" : `, ${over ? "OVER" : "within"} the budget of ${budget} kB`;
  console.log(`${label}: ${kilobytes.toFixed(1)} kB gzipped${verdict}`);
  if (over) process.exitCode = 1;
}
