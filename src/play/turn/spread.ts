import { sum } from "../../rules/dice.ts";
import { planTurn, type Turn } from "../../rules/tactics/choose.ts";
import type { Combatant } from "../../rules/tactics/combatant.ts";
import type { Field } from "./field.ts";

/** Those that its action goes for. */
export function targetsIn({ uses, attacks }: Turn): Combatant[] {
  const taken = uses.flatMap(({ held, targets }) => (held.power.free ? [] : targets));
  return [...new Set([...taken, ...attacks.map(({ target }) => target)])];
}

/**
 * The tactics pick a target by lot (see `Field.lot`). This finds, for each monster, the lot that picks whoever has the
 * fewest attackers so far. Random lots could leave one character alone and swamp another.
 */
export function evenLots(
  monsters: readonly Combatant[],
  field: Field,
  first: number,
): Map<Combatant, number> {
  const choices = monsters.map((who) => {
    const draws = field.outlook.enemies.map((_, nth) => {
      field.lot = first + nth;
      return { lot: first + nth, targets: targetsIn(planTurn(who, field.outlook)) };
    });
    return { who, draws, freedom: new Set(draws.flatMap(({ targets }) => targets)).size };
  });
  const attackers = new Map<Combatant, number>();
  const burdenOf = ({ targets }: { targets: Combatant[] }): number =>
    sum(targets.map((target) => attackers.get(target) ?? 0)) / (targets.length || 1);

  const lots = new Map<Combatant, number>();
  // Those with the least choice go first, and the others fill in around them.
  for (const { who, draws } of choices.sort((a, b) => a.freedom - b.freedom)) {
    const [best] = draws.sort((a, b) => burdenOf(a) - burdenOf(b));
    for (const target of best?.targets ?? []) attackers.set(target, (attackers.get(target) ?? 0) + 1);
    lots.set(who, best?.lot ?? first);
  }
  return lots;
}
