import { isCreature, type Card } from "../../data/guards.ts";
import { usablePowers } from "../../data/item/powers.ts";
import { once } from "../../once.ts";
import { targetedFigures, type Figure } from "../../play/card/figures.ts";
import { isAimed, isHostile, powerObstacle, usePower } from "../../play/powers/use-power.ts";
import { doubtsAbout, goesAhead } from "./leftover-targets.ts";

export interface PowerOptions {
  /** Which of the item's powers; the first that can be used by default. */
  index?: number | undefined;
  /** The user's own targets, unless given. Those that are given are taken with no questions. */
  targets?: readonly Figure[];
}

/** From a click on a power to its card. Null when nothing was rolled. */
export function startPower(
  item: Item.Implementation,
  { index, targets }: PowerOptions = {},
): Promise<Card | null> {
  return once(`use ${item.uuid}`, async () => {
    const actor: unknown = item.actor;
    const owned = usablePowers(item).find((each) => each.index === (index ?? each.index));
    if (!isCreature(actor) || !owned) return null;
    const { power } = owned;
    const figures = targets ?? targetedFigures();
    const asks = !targets && isAimed(power) && isHostile(power) && !powerObstacle(actor, item, owned);
    if (asks && !(await goesAhead(doubtsAbout(actor, figures, power.within || Infinity)))) return null;
    return usePower(actor, item, owned, figures);
  });
}
