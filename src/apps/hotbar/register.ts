import { watchHotbarClicks } from "./double-click.ts";
import { isUsable } from "./usable.ts";

export function registerHotbar(): void {
  watchHotbarClicks();
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const { type, uuid, power } = data as { type?: string; uuid?: string; power?: unknown };
    const item: unknown = type === "Item" && uuid && !uuid.startsWith("Compendium.") && fromUuidSync(uuid);
    if (!isUsable(item)) return true;
    void import("./macro.ts").then(({ assignMacro }) => assignMacro(item, Number(slot), power));
    return false;
  });
}
