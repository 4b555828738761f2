import { filesUnder, readBytes, SYSTEM, write } from "../files.ts";

const CINZEL = "node_modules/@fontsource/cinzel";

export function copyFiles(): void {
  for (const file of ["templates", "assets", "LICENSE"].flatMap(filesUnder)) copy(file, file);
  copy(`${CINZEL}/files/cinzel-latin-700-normal.woff2`, "fonts/cinzel-700.woff2");
  copy(`${CINZEL}/LICENSE`, "fonts/OFL.txt");
}

function copy(from: string, to: string): void {
  write(`${SYSTEM}/${to}`, readBytes(from));
}
