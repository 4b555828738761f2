import { transform } from "lightningcss";
import { filesUnder, inFile, readBytes, SYSTEM, write } from "../files.ts";

const BASE = "styles/base.css";

export function buildStyles(): void {
  const sheets = filesUnder("styles").filter((file) => file.endsWith(".css"));
  const onDemand = sheets.filter((file) => file.startsWith("styles/windows/"));
  const atStartUp = sheets
    .filter((file) => !onDemand.includes(file))
    .sort((a, b) => Number(b === BASE) - Number(a === BASE));

  write(`${SYSTEM}/styles/pennetra.css`, atStartUp.map(minify).join(""));
  for (const file of onDemand) write(`${SYSTEM}/${file}`, minify(file));
}

function minify(file: string): string {
  return inFile(file, () =>
    transform({ filename: file, code: readBytes(file), minify: true }).code.toString(),
  );
}
