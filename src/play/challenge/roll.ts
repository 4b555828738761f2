import { isChallengeCard, type ChallengeCard, type Creature, type ItemOf } from "../../data/guards.ts";
import type { ChallengeData } from "../../data/message/challenge.ts";
import { rollPool, rollsUnseen } from "../../dice/rolling.ts";
import { figureOf, NOBODY, storedFigureOf } from "../card/figures.ts";
import { postChallenge } from "../card/post.ts";
import type { ChallengeTerms } from "./terms.ts";

/** All that is settled before the roll: the dice as the player sized them, what is made from what, and in how long. */
export type ChallengePlan = ChallengeTerms & Pick<ChallengeData, "product" | "materials" | "hours">;

/** Rolls the dice and posts them, before any choice is made, so that there is no way back to a reroll. */
export async function rollChallenge(
  item: ItemOf<"challenge">,
  actor: Creature | null,
  plan: ChallengePlan,
): Promise<ChallengeCard | null> {
  const pool = plan.dice.map(({ size }) => ({ count: 1, size }));
  const roll = await rollPool(pool, rollsUnseen());
  const figure = actor && figureOf(actor);
  const system: ChallengeData = {
    ...plan,
    state: "rolled",
    doneAt: null,
    source: figure ? storedFigureOf(figure) : NOBODY,
    item: { name: item.name, img: item.img ?? "" },
    results: roll.results,
    order: [...pool.keys()],
  };
  const card: unknown = await postChallenge(system, figure, [roll]);
  return isChallengeCard(card) ? card : null;
}
