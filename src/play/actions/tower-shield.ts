import { heldShield } from "../../data/actor/loadout.ts";
import type { Creature } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { cannotMove } from "../obstacles.ts";
import { actionOf, type RuledAction } from "./index.ts";

/** Clockwise from Foundry's 0°. */
const DIRECTIONS = ["s", "sw", "w", "nw", "n", "ne", "e", "se"];

export function directionName(degrees: number): string {
  return t(`Sheet.Direction.${DIRECTIONS[Math.round(degrees / 45) % DIRECTIONS.length]}`);
}

/** Not in the action bar: the sheet's compass offers one for each direction. */
export function turnShield(actor: Creature, degrees: number): RuledAction {
  return actionOf(
    {
      id: "turnShield",
      icon: "compass",
      takes: "move",
      isOffered: () => Boolean(heldShield(actor)?.system.tower) && actor.system.shieldFacing !== degrees,
      obstacle: cannotMove,
      async perform() {
        await actor.update({ system: { shieldFacing: degrees } });
        return { text: t("Action.turnShield.done", { direction: directionName(degrees) }) };
      },
    },
    actor,
  );
}
