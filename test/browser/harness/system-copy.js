import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll } from "vitest";
import { fromRoot } from "../../../tools/files.ts";

/**
 * A copy of the built system, for `describeTable`'s `systemDir`, which lasts for the test file. Each of `files` is
 * the new text of that file, or a function from its old text to the new.
 */
export function systemCopy(files) {
  const folder = mkdtempSync(path.join(tmpdir(), "pennetra-copy-"));
  cpSync(process.env.PENNETRA_SYSTEM_DIR ?? fromRoot("dist/system"), folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    writeFileSync(file, typeof content === "function" ? content(readFileSync(file, "utf8")) : content);
  }
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** For `systemCopy`: puts one more entry in one of the manifest's lists. */
export function adding(list, entry) {
  return (text) => {
    const manifest = JSON.parse(text);
    return JSON.stringify({ ...manifest, [list]: [...manifest[list], entry] });
  };
}
