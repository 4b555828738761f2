import { warn } from "../../i18n.ts";

export async function showBestiary(): Promise<void> {
  warn("Bestiary.notBuilt");
}
