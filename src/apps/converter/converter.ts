import { warn } from "../../i18n.ts";

export async function showConverter(): Promise<void> {
  warn("Bestiary.notBuilt");
}
