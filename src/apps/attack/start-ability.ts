import { isCreature, type ItemOf } from "../../data/guards.ts";
import { once } from "../../once.ts";
import { abilityObstacle, useAbility } from "../../play/ability.ts";
import { targetedFigures } from "../../play/card/figures.ts";
import { doubtsAbout, goesAhead } from "./leftover-targets.ts";

function doubtsAboutUsing(item: ItemOf<"ability">): string[] {
  const actor: unknown = item.actor;
  const { formula, heals, condition } = item.system;
  const harms = !heals && Boolean(formula || condition);
  return harms && isCreature(actor) && !abilityObstacle(actor, item)
    ? doubtsAbout(actor, targetedFigures())
    : [];
}

/** From a click on an ability to its card. */
export async function startAbility(item: ItemOf<"ability">): Promise<void> {
  await once(`use ${item.uuid}`, async () => {
    if (await goesAhead(doubtsAboutUsing(item))) await useAbility(item);
  });
}
