// Version 14 renamed a message's rollMode to messageMode, and shortened its values.
import type { Data } from "../../common/utils/index.ts";
import { CONFIG, game } from "../core/globals.ts";

export interface ModeOptions {
  rollMode?: string | undefined;
  messageMode?: string | undefined;
}

const isLegacy = (): boolean => game.release.generation < 14;

export const modeKey = (): keyof ModeOptions => (isLegacy() ? "rollMode" : "messageMode");

export const gmMode = (): string => (isLegacy() ? "gmroll" : "gm");

/** The mode that the caller asked for, or else the one that the user has chosen. */
export function chosenMode(options: ModeOptions): string {
  const wrongKey = isLegacy() ? "messageMode" : "rollMode";
  if (options[wrongKey] !== undefined) {
    throw new Error(`Foundry ${game.release.generation} takes the option ${modeKey()}, not ${wrongKey}.`);
  }
  const mode = options[modeKey()];
  return mode && mode !== "roll" ? mode : String(game.settings.get("core", modeKey()));
}

export function applyMode(data: Data, mode: string): void {
  CONFIG.ChatMessage.documentClass[isLegacy() ? "applyRollMode" : "applyMode"](data, mode);
}
