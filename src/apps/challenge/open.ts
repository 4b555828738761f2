import type { ChallengeCard, ItemOf } from "../../data/guards.ts";
import { once } from "../../once.ts";

/** From a click on a challenge to its finished card. Null when nothing was rolled. */
export async function startChallenge(item: ItemOf<"challenge">): Promise<ChallengeCard | null> {
  const { playChallenge } = await import("./play.ts");
  return once(`use ${item.uuid}`, () => playChallenge(item));
}
