import type { Creature, ItemOf } from "../../data/guards.ts";
import type { ChallengeData } from "../../data/message/challenge.ts";
import { t } from "../../i18n.ts";
import { challengeFault, MAX_DICE, MIN_DICE } from "../../rules/challenge.ts";
import { cannotActCalmly, cannotReact } from "../obstacles.ts";

export type ChallengeTerms = Pick<ChallengeData, "dice" | "goals" | "needsCalm">;

/** A copy of the item's dice and goals, with a name for whatever its author left blank. */
export function termsOf({ system }: ItemOf<"challenge">): ChallengeTerms {
  return {
    needsCalm: system.needsCalm,
    dice: system.dice.map(({ name, size }, index) => ({
      size,
      name: name || t("Challenge.dieNumber", { number: index + 1 }),
    })),
    goals: system.goals.map(({ name, decides, bands }, index) => ({
      decides,
      name: name || t("Challenge.goalNumber", { number: index + 1 }),
      bands: bands.map((band) => ({
        ...band,
        label: band.label || t("Challenge.bandFrom", { from: band.from }),
      })),
    })),
  };
}

/** What its author has yet to put right, in words; null when it can be played. */
export function faultIn(terms: ChallengeTerms): string | null {
  const found = challengeFault(terms);
  if (!found) return null;
  const { dice, goals } = terms;
  const counts = { min: MIN_DICE, max: MAX_DICE, dice: dice.length, goals: goals.length };
  return t(`Challenge.Fault.${found.fault}`, { ...counts, goal: goals[found.goal]?.name ?? "" });
}

/** Why this actor can't work on the challenge just now; null when they can. */
export function challengerObstacle(actor: Creature | null, { needsCalm }: ChallengeTerms): string | null {
  if (!actor) return null;
  if (!actor.isOwner) return t("Obstacle.notOwner");
  return needsCalm ? cannotActCalmly(actor) : cannotReact(actor);
}
