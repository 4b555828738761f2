import { isItemOfType, itemsOfType, type Character, type ItemOf } from "../../data/guards.ts";
import { powersOf } from "../../data/item/powers.ts";
import { spellsKnown } from "../../rules/levels.ts";
import { isScroll } from "../../rules/powers/power.ts";

export function isSpell(item: unknown): item is ItemOf<"ability"> {
  return isItemOfType(item, "ability") && powersOf(item).some(({ power }) => power.spell && !isScroll(power));
}

/** How many spells it knows, and how many its classes let it choose. One that a class grants is on top of those. */
export function spellCount(actor: Character): { known: number; allowed: number; toChoose: number } {
  const allowed = spellsKnown(itemsOfType(actor, "class").map(({ system }) => system));
  const known = actor.items.filter((item) => isSpell(item) && !item.flags.pennetra?.grant).length;
  return { known, allowed, toChoose: Math.max(0, allowed - known) };
}
