import { clearCondition } from "../../documents/conditions.ts";
import { hasForgoneAction, renewCondition } from "../../documents/durations.ts";
import { combatOf } from "../../documents/round-uses.ts";
import { t } from "../../i18n.ts";
import { currentRuleset, isOn } from "../../settings.ts";
import { hasAttackedThisRound } from "../attack/attacked.ts";
import { cannotActCalmly, obstacleIf } from "../obstacles.ts";
import type { ActionRule } from "./action.ts";

export const totalDefense: ActionRule = {
  id: "totalDefense",
  icon: "shield-halved",
  isOffered: () => true,
  isPressed: hasForgoneAction,
  hintKey: () => (currentRuleset().activeDefense ? "parries" : "hint"),
  obstacle(actor) {
    if (hasForgoneAction(actor)) return null;
    return cannotActCalmly(actor) ?? obstacleIf(!game.user.isGM && hasAttackedThisRound(actor), "attacked");
  },
  async perform(actor) {
    if (hasForgoneAction(actor)) {
      await clearCondition(actor, "totalDefense");
      return { text: t("Action.totalDefense.dropped") };
    }
    await renewCondition(actor, "totalDefense");
    const inCombat = isOn("individualInitiative") ? "untilOwnTurn" : "throughEnemyTurn";
    return {
      verdict: t(`Action.totalDefense.${currentRuleset().activeDefense ? "moreParries" : "moreDefense"}`),
      tone: "good",
      text: t(`Action.totalDefense.${combatOf(actor) ? inCombat : "forOneRound"}`),
    };
  },
};
