import { filesUnder, readBytes, readText, SYSTEM, write } from "../files.ts";

const CINZEL = "node_modules/@fontsource/cinzel";

export function copyFiles(): void {
  for (const file of filesUnder("templates")) write(`${SYSTEM}/${file}`, unindentPartials(readText(file)));
  for (const file of ["assets", "LICENSE"].flatMap(filesUnder)) copy(file, file);
  copy(`${CINZEL}/files/cinzel-latin-700-normal.woff2`, "fonts/cinzel-700.woff2");
  copy(`${CINZEL}/LICENSE`, "fonts/OFL.txt");
}

/** Some builds of Foundry 13 add a partial's indent to every line that it writes, and so to multi-line text in a field. */
function unindentPartials(template: string): string {
  return template.replace(/^[ \t]+(?=\{\{#?>)/gm, "");
}

function copy(from: string, to: string): void {
  write(`${SYSTEM}/${to}`, readBytes(from));
}
