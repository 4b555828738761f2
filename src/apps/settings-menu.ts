import { SYSTEM_ID } from "../constants.ts";

interface Menu {
  /** Its words are PENNETRA.<words>.title, .open and .menuHint. */
  words: string;
  icon: string;
  gmOnly: boolean;
  open(): Promise<unknown>;
}

/** A button in the system's settings. Foundry wants a window's class, so one stands in and the real one loads on demand. */
export function registerMenu(key: string, { words, icon, gmOnly, open }: Menu): void {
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
