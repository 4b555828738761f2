import { warn } from "../../i18n.ts";

export const mayConvert = (): boolean => game.user.can("ACTOR_CREATE");

export async function openBestiary(): Promise<void> {
  const { showBestiary } = await import("./bestiary.ts");
  await showBestiary();
}

export async function openConverter(): Promise<void> {
  if (!mayConvert()) return warn("Converter.notAllowed");
  const { showConverter } = await import("../converter/converter.ts");
  await showConverter();
}
