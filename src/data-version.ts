import { SYSTEM_ID } from "./constants.ts";
import { t } from "./i18n.ts";
import { whenWriter } from "./play/writer/leader.ts";

/** Goes up whenever a release stores something that an earlier one would lose or misread. */
export const DATA_VERSION = 1;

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

/** A newer world keeps its number, so that the warning stays until the system is updated. */
async function recordDataVersion(): Promise<void> {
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
  whenWriter(recordDataVersion);
}
