import { SYSTEM_ID } from "../constants.ts";
import { openOdds } from "./odds/open.ts";
import { sweepUpSelfCheck } from "./self-check/sweep.ts";

interface Menu {
  /** Its words are PENNETRA.<words>.title, .open and .menuHint. */
  words: string;
  icon: string;
  gmOnly: boolean;
  open(): Promise<unknown>;
}

/** A button in the system's settings. Foundry wants a window's class, so one stands in and the real one loads on demand. */
function registerMenu(key: string, { words, icon, gmOnly, open }: Menu): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const prefix = `PENNETRA.${words}`;
  game.settings.registerMenu(SYSTEM_ID, key, {
    name: `${prefix}.title`,
    label: `${prefix}.open`,
    hint: `${prefix}.menuHint`,
    icon,
    type: Opener,
    restricted: gmOnly,
  });
}

export function registerSettingsMenus(): void {
  registerMenu("selfCheck", {
    words: "SelfCheck",
    icon: "fa-solid fa-stethoscope",
    gmOnly: true,
    open: async () => (await import("./self-check/self-check-window.ts")).showSelfCheck(),
  });
  Hooks.once("ready", sweepUpSelfCheck);
  registerMenu("welcome", {
    words: "Welcome",
    icon: "fa-solid fa-dungeon",
    gmOnly: true,
    open: async () => (await import("./welcome/welcome-window.ts")).showWelcome(),
  });
  registerMenu("odds", { words: "Odds", icon: "fa-solid fa-chart-simple", gmOnly: false, open: openOdds });
}
