import { conditionEffect } from "../../data/actor/loadout.ts";
import type { Creature } from "../../data/guards.ts";
import { clearCondition } from "../../documents/conditions.ts";
import { roundOf } from "../../documents/round-uses.ts";
import { t } from "../../i18n.ts";
import type { Condition } from "../../rules/conditions.ts";
import { resistDie, resists } from "../../rules/resisting.ts";
import { rollDice } from "../notice.ts";
import { cannotAct, obstacleIf, type ActionRule } from "./action.ts";

/** For a grapple that no maneuver die set, such as one from the token's menu. */
const USUAL_GRAPPLE_DC = 4;
const BEST_RESIST_DIE = 8;

/** An action that ends a condition, with no roll. */
function ending(
  condition: Condition,
  id: string,
  icon: string,
  obstacle: ActionRule["obstacle"],
): ActionRule {
  return {
    id,
    icon,
    isOffered: (actor) => actor.statuses.has(condition),
    obstacle,
    async perform(actor) {
      await clearCondition(actor, condition);
      return { text: t(`Action.${id}.done`) };
    },
  };
}

/** Standing and picking up take the place of moving, which a grappled creature can't do. */
function cannotMove(actor: Creature): string | null {
  return cannotAct(actor) ?? obstacleIf(actor.statuses.has("grappled"), "grappled");
}

export const standUp = ending("prone", "standUp", "person-arrow-up-from-line", cannotMove);
export const pickUp = ending("disarmed", "pickUp", "hand", cannotMove);
export const letGo = ending("grappled", "letGo", "hands", () => null);

/** The obstacle of having spent this round's action on a grapple that held. */
export function hasStruggled(actor: Creature): string | null {
  const round = conditionEffect(actor, "grappled")?.flags.pennetra?.struggled;
  return obstacleIf(Boolean(round) && round === roundOf(actor), "struggled");
}

export const breakFree: ActionRule = {
  id: "breakFree",
  icon: "link-slash",
  isOffered: (actor) => actor.statuses.has("grappled"),
  obstacle: (actor) => cannotAct(actor) ?? hasStruggled(actor),
  async perform(actor) {
    const grapple = conditionEffect(actor, "grappled");
    const dc = grapple?.flags.pennetra?.dc ?? USUAL_GRAPPLE_DC;
    const roll = await rollDice(`1d${resistDie(actor.system, "grapple") || BEST_RESIST_DIE}`);
    const isFree = resists(roll.total, dc);
    if (isFree) await clearCondition(actor, "grappled");
    else await grapple?.update({ flags: { pennetra: { struggled: roundOf(actor) } } });
    return {
      roll,
      verdict: t(`Action.breakFree.${isFree ? "free" : "held"}`),
      tone: isFree ? "good" : "bad",
      text: t("Action.breakFree.needs", { dc }),
    };
  },
};
