import { isCreature, type Card, type Creature } from "../../data/guards.ts";
import { usablePowers } from "../../data/item/powers.ts";
import { sideOf } from "../../documents/sides.ts";
import { t } from "../../i18n.ts";
import { once } from "../../once.ts";
import {
  figureOf,
  storedFigureOf,
  shownName,
  targetedFigures,
  type Figure,
} from "../../play/card/figures.ts";
import { isOn } from "../../settings.ts";
import { isAimed, isHostile, powerObstacle, unassignedCard, usePower } from "../../play/powers/use-power.ts";
import type { Power } from "../../rules/powers/power.ts";
import { isHelpful } from "../../rules/powers/read-power.ts";
import { finishCard } from "./finish-attack.ts";
import { doubtsAbout, goesAhead } from "./leftover-targets.ts";

export interface PowerOptions {
  /** Which of the item's powers; the first that can be used by default. */
  index?: number | undefined;
  /** The user's own targets, unless given. Those that are given are taken with no questions. */
  targets?: readonly Figure[];
  /** Casts a spell with the usual assignment, without asking. */
  skipDialog?: boolean;
}

/**
 * Doubts about aiming a helpful power at an enemy. For example, the orc just attacked is still targeted when a
 * potion is drunk.
 */
function doubtsAboutHelping(actor: Creature, targets: readonly Figure[]): string[] {
  const side = sideOf(actor, figureOf(actor).token);
  return targets
    .filter((target) => sideOf(target.actor, target.token) !== side)
    .map((target) => t("Attack.Doubt.enemy", { name: shownName(storedFigureOf(target)) }));
}

function doubtsOf(actor: Creature, power: Power, figures: readonly Figure[]): string[] {
  if (isHostile(power)) return doubtsAbout(actor, figures, power.within || Infinity);
  return power.uses.consumes && power.effects.some(isHelpful) ? doubtsAboutHelping(actor, figures) : [];
}

/** From a click on a power to its card. Null when nothing was rolled. */
export async function startPower(
  item: Item.Implementation,
  { index, targets, skipDialog = false }: PowerOptions = {},
): Promise<Card | null> {
  const card = await once(`use ${item.uuid}`, async () => {
    const actor: unknown = item.actor;
    const owned = usablePowers(item).find((each) => each.index === (index ?? each.index));
    if (!isCreature(actor) || !owned) return null;
    const { power } = owned;
    const waiting = actor.isOwner && unassignedCard(actor, owned);
    if (waiting && (waiting.isAuthor || game.user.isGM)) return waiting;
    const figures = targets ?? targetedFigures();
    const asks = !targets && isAimed(power) && !powerObstacle(actor, item, owned);
    if (asks && !(await goesAhead(doubtsOf(actor, power, figures)))) return null;
    const assigns = !skipDialog && (actor.type === "character" || isOn("monstersAssign"));
    return usePower(actor, item, owned, figures, assigns);
  });
  if (card?.system.state === "rolled") await finishCard(card);
  return card;
}
