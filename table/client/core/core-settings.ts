/** The settings of Foundry's own that the table models. Follows `SettingConfig` in the types' configuration. */
import { runtime } from "../../common/runtime.ts";
import { game } from "./globals.ts";

export function registerCoreSettings(): void {
  const { settings } = game;
  if (runtime.generation >= 14) settings.register("core", "messageMode", { type: String, default: "public" });
  else settings.register("core", "rollMode", { type: String, default: "publicroll" });
  settings.register("core", "language", { type: String, default: "en" });
  settings.register("core", "noCanvas", { type: Boolean, default: false });
  settings.register("core", "gridDiagonals", { scope: "world", default: game.system.grid?.diagonals ?? 0 });
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange: (time, options, userId) => game.time.onUpdateWorldTime(Number(time), options, userId),
  });
  settings.register("core", "compendiumConfiguration", {
    scope: "world",
    default: {},
    onChange: () => game.packs.forEach((pack) => pack.render()),
  });
}
