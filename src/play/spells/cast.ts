import { casterLevelOf } from "../../data/actor/loadout.ts";
import type { Card } from "../../data/guards.ts";
import type { Cast, Use } from "../../data/message/card.ts";
import { rollPool, rollsUnseen, storedRolls, type AnyRoll } from "../../dice/rolling.ts";
import { once } from "../../once.ts";
import { rankAssignments, type Order } from "../../rules/assignment.ts";
import type { Power } from "../../rules/powers/power.ts";
import { asCast } from "../../rules/spells/as-cast.ts";
import { castingContest, castingOf, poolOf, strainNeeded, usualOrder } from "../../rules/spells/casting.ts";
import { figureAt, type Figure } from "../card/figures.ts";
import { dataOf, powerIn } from "../card/lines.ts";
import { presencesAround } from "../powers/presence.ts";
import { rollAmounts, type RolledAmounts } from "../powers/use-power.ts";
import { settleAlone } from "../writer/settle.ts";

export function isTroubled(caster: Figure): boolean {
  return presencesAround(caster, "spells").length > 0;
}

export function resultsOf({ dice }: Cast): number[] {
  return dice.map(({ result }) => result);
}

/** Writes Force and Grip into the spell, and rolls its formulas. */
async function release(spell: Power, caster: Figure | null, cast: Cast): Promise<RolledCasting | null> {
  const power = asCast(spell, castingOf(resultsOf(cast), cast.order, cast.needed));
  const rolled = await rollAmounts(power, caster);
  return rolled && { ...rolled, copy: { ...power }, cast, isOpen: false };
}

interface RolledCasting extends RolledAmounts, Pick<Use, "copy" | "cast"> {
  /** The caster has yet to assign the dice, and so nothing else has been rolled. */
  isOpen: boolean;
}

/** Rolls the casting dice, and takes the usual assignment unless the caster `assigns` and has a choice. */
export async function rollCasting(
  spell: Power,
  caster: Figure,
  assigns: boolean,
): Promise<RolledCasting | null> {
  const sizes = poolOf(spell, casterLevelOf(caster.actor));
  const roll = await rollPool(
    sizes.map((size) => ({ count: 1, size })),
    rollsUnseen(),
  );
  const needed = strainNeeded(spell, spell.uses.spent, isTroubled(caster));
  const cast = {
    dice: sizes.map((size, place) => ({ size, result: roll.results[place] ?? 1 })),
    order: [...usualOrder(spell, roll.results, needed)],
    needed,
    mishap: null,
  };
  const rolls: AnyRoll[] = [roll];
  if (assigns && !rollsUnseen() && rankAssignments(castingContest(spell, roll.results, needed)).length > 1)
    return { amounts: spell.effects.map(() => 0), dice: [], rolls, copy: { ...spell }, cast, isOpen: true };
  const released = await release(spell, caster, cast);
  return released && { ...released, rolls: [...rolls, ...released.rolls] };
}

/** Finishes a rolled card. Does nothing when it has been finished meanwhile, here or by someone else. */
export async function commitCasting(card: Card, order: Order): Promise<void> {
  const isOpen = (): boolean => game.messages.has(card.id ?? "") && card.system.state === "rolled";
  await once(`commit ${card.id}`, async () => {
    const [action] = dataOf(card).actions;
    const spell = action && powerIn(action);
    if (!isOpen() || !spell || !action.use?.cast) return;
    const released = await release(spell, figureAt(action.source), { ...action.use.cast, order: [...order] });
    if (!released || !isOpen()) return;
    const { rolls, isOpen: _isOpen, ...rolled } = released;
    await card.update({
      system: { state: "assigned", actions: [{ ...action, use: { ...action.use, ...rolled } }] },
      rolls: storedRolls([...card.rolls, ...rolls]),
    });
    await settleAlone(card);
  });
}
