import { watchHotbarClicks } from "./double-click.ts";
import { isUsable } from "./usable.ts";

export function registerHotbar(): void {
  watchHotbarClicks();
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const { type, uuid } = data as { type?: string; uuid?: string };
    const item: unknown = type === "Item" && uuid && !uuid.startsWith("Compendium.") && fromUuidSync(uuid);
    if (!isUsable(item)) return true;
    void import("./macro.ts").then(({ assignMacro }) => assignMacro(item, Number(slot)));
    return false;
  });
}
