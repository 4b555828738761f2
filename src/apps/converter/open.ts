import { warn } from "../../notifications.ts";

export const mayConvert = (): boolean => game.user.can("ACTOR_CREATE");

export async function openConverter(): Promise<void> {
  if (!mayConvert()) return warn("Converter.notAllowed");
  const { showConverter } = await import("./converter-window.ts");
  await showConverter();
}
