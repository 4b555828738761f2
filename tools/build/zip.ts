import { zipSync } from "fflate";
import { filesUnder, readBytes, SYSTEM, write } from "../files.ts";

// A zip stores local time, so a local date gives the same bytes in every time zone.
const FIXED_DATE = new Date(2026, 0, 1, 12);

export function buildZip(): void {
  const entries = filesUnder(SYSTEM).map((file) => [file.slice(SYSTEM.length + 1), readBytes(file)] as const);
  write("dist/pennetra.zip", zipSync(Object.fromEntries(entries), { mtime: FIXED_DATE }));
}
