import { isCreature, isItemOfType, type ItemOf } from "../../data/guards.ts";
import { countAtHand, leavesHand } from "../../data/item/missiles.ts";
import type { Action } from "../../data/message/card.ts";
import { sum } from "../../rules/dice.ts";
import { actorOf } from "../card/figures.ts";
import { actionsUnderWay } from "../card/under-way.ts";

/** How many of its weapon an action takes out of the hand: one for each target of each swing. */
export function throwsIn({ source, item, attack }: Action): number {
  const weapon: unknown = attack && actorOf(source)?.items.get(item.id);
  if (!attack || !isItemOfType(weapon, "weapon") || !leavesHand(weapon, attack.thrown)) return 0;
  return sum(attack.swings.map(({ aims }) => aims.length));
}

/** Those at hand, less any on cards that have yet to land. */
export function leftToThrow(weapon: ItemOf<"weapon">): number {
  const actor: unknown = weapon.actor;
  const underWay = isCreature(actor) ? actionsUnderWay(actor, weapon.id) : [];
  return Math.max(0, countAtHand(weapon) - sum(underWay.map(throwsIn)));
}
