import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { CACHE, exists, filesUnder, fromRoot, readBytes, readText, write } from "../files.ts";

export interface Step {
  name: string;
  /** Files and folders that the step reads. */
  inputs: string[];
  /** Files and folders that the step alone writes. They are removed before it runs. */
  outputs: string[];
  /** Environment variables that change what it writes. */
  variables?: string[];
  run: () => Promise<void>;
}

const TOOLCHAIN = [
  "package.json",
  "package-lock.json",
  ...filesUnder("tools").filter((file) => file.endsWith(".ts")),
];

/** Runs a step unless its inputs and outputs are as its last run left them. Says whether it ran. */
export async function runStep(step: Step, cache: string = CACHE): Promise<boolean> {
  const stampFile = `${cache}/${step.name}.stamp`;
  const variables = JSON.stringify(step.variables?.map((name) => process.env[name]));
  const inputs = `${fingerprint([...TOOLCHAIN, ...step.inputs])} ${variables}`;
  const stamp = (): string => `${inputs} ${fingerprint(step.outputs)}`;
  if (exists(stampFile) && readText(stampFile) === stamp()) return false;

  for (const stale of [stampFile, ...step.outputs]) rmSync(fromRoot(stale), { recursive: true, force: true });
  await step.run();
  write(stampFile, stamp());
  return true;
}

function fingerprint(paths: string[]): string {
  const hash = createHash("sha1");
  for (const file of paths.flatMap(filesUnder)) hash.update(`\0${file}\0`).update(readBytes(file));
  return hash.digest("hex");
}
