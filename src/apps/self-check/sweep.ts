import { IDS } from "./ids.ts";

/** Removes what a self-check left when its page was reloaded or closed, unless another GM is still running it. */
export async function sweepUpSelfCheck(): Promise<void> {
  // The hero is made first and deleted last, and is owned by the GM who ran the checks.
  const hero = game.actors.get(IDS.hero);
  if (!hero || !game.user.isGM) return;
  if (game.users.some(({ id, active, isSelf }) => active && !isSelf && id in hero.ownership)) return;
  await (await import("./stage.ts")).clearStage();
}
