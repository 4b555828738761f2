import { isActorOfType, type Creature } from "../../data/guards.ts";
import { rollDice } from "../../dice/rolling.ts";
import { t } from "../../i18n.ts";
import { moraleBreaks, reactionTo } from "../../rules/round.ts";
import { privately } from "../audience.ts";
import type { ActionRule } from "./action.ts";

export const REACTION_TONES = {
  attacks: "bad",
  hostile: "bad",
  unsure: undefined,
  indifferent: undefined,
  friendly: "good",
} as const;

export function moraleVerdict(total: number, score: number): { verdict: string; tone: "good" | "bad" } {
  const breaks = moraleBreaks(total, score);
  return { verdict: t(`Action.morale.${breaks ? "breaks" : "holds"}`), tone: breaks ? "bad" : "good" };
}

/** The flags of a morale roll's notice, which offer the GM flight or surrender for those who broke. */
export function routOf(broken: readonly Creature[]): ChatMessage.CreateData["flags"] {
  const actors = broken.map(({ uuid }) => uuid ?? "");
  return actors.length > 0 ? { pennetra: { rout: { actors, outcome: "" } } } : {};
}

export const morale: ActionRule = {
  id: "morale",
  icon: "flag",
  isOffered: (actor) => actor.type === "monster",
  obstacle: () => null,
  async perform(actor) {
    if (!isActorOfType(actor, "monster")) return {};
    const score = actor.system.morale;
    const roll = await rollDice("2d6");
    return {
      roll,
      ...moraleVerdict(roll.total, score),
      text: t("Action.morale.needs", { score }),
      flags: routOf(moraleBreaks(roll.total, score) ? [actor] : []),
      // Seeing a monster doesn't tell the players its score.
      mode: actor.hasPlayerOwner ? undefined : privately(),
    };
  },
};

export const reaction: ActionRule = {
  id: "reaction",
  icon: "comments",
  isOffered: (actor) => actor.type === "monster",
  obstacle: () => null,
  async perform() {
    const roll = await rollDice("2d6");
    const result = reactionTo(roll.total);
    return { roll, verdict: t(`Action.reaction.${result}`), tone: REACTION_TONES[result] };
  },
};
