import { SYSTEM_ID } from "./constants.ts";
import { markNewEffects } from "./data/migration/items.ts";
import { t } from "./i18n.ts";
import { asWriter } from "./play/writer/index.ts";
import { whenWriter } from "./play/writer/leader.ts";

/** Goes up whenever a release stores something that an earlier one would lose or misread. */
export const DATA_VERSION = 2;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "pennetra.dataVersion": number;
  }
}

export function worldDataVersion(): number {
  return game.settings.get(SYSTEM_ID, "dataVersion");
}

function warnOfNewerWorld(): void {
  const world = worldDataVersion();
  if (world > DATA_VERSION)
    ui.notifications.warn(t("NewerWorld", { world, system: DATA_VERSION }), { permanent: true });
}

/**
 * The number is written last, so a migration that is cut short goes on at the next login.
 * A newer world keeps its number, so that the warning stays until the system is updated.
 */
async function bringUpToDate(): Promise<void> {
  if (worldDataVersion() === 1) await (await import("./play/migrate-world.ts")).migrateWorld();
  if (worldDataVersion() < DATA_VERSION) await game.settings.set(SYSTEM_ID, "dataVersion", DATA_VERSION);
}

export function registerDataVersion(): void {
  game.settings.register(SYSTEM_ID, "dataVersion", {
    scope: "world",
    config: false,
    type: Number,
    default: 0,
  });
  Hooks.once("ready", warnOfNewerWorld);
  // Hooked before the writer's own catch-up, so it is first in the queue.
  whenWriter(async () => {
    if (worldDataVersion() < DATA_VERSION) await asWriter(bringUpToDate);
  });
  markNewEffects();
}
