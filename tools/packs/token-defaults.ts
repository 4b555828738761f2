import { SIZE_SQUARES } from "../../src/rules/creature.ts";
import type { Data } from "../data.ts";

// Foundry's CONST.TOKEN_DISPLAY_MODES and CONST.TOKEN_DISPOSITIONS.
const DISPLAY = { hover: 30, owner: 40 };
const DISPOSITION = { hostile: -1, friendly: 1 };

const SQUARES: Record<string, number> = SIZE_SQUARES;

/** The token of an actor that is written outside Foundry. */
export function tokenDefaults(isCharacter: boolean, size: unknown): Data {
  const squares = SQUARES[String(size)] ?? 1;
  return {
    width: squares,
    height: squares,
    actorLink: isCharacter,
    disposition: isCharacter ? DISPOSITION.friendly : DISPOSITION.hostile,
    sight: { enabled: isCharacter },
    detectionModes: [],
    displayName: DISPLAY.hover,
    displayBars: DISPLAY.owner,
    bar1: { attribute: "hp" },
    // The pictures are portraits, which would otherwise turn on their heads as the token moves.
    lockRotation: true,
  };
}
