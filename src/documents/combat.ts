import { compareInitiative, SIDES, type Place } from "../rules/round.ts";
import { isOn } from "../settings.ts";
import { combatantSide, initiativeOf, membersOf } from "./sides.ts";

function placeOf(combatant: Combatant.Implementation): Place {
  return { initiative: combatant.initiative, side: combatantSide(combatant) };
}

export class PennetraCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Foundry passes this to `sort` unbound. Every client must reach the same order, whatever its language. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const byName = (a.name ?? "").localeCompare(b.name ?? "", "en", { numeric: true });
    return compareInitiative(placeOf(a), placeOf(b)) || byName || (String(a.id) < String(b.id) ? -1 : 1);
  }

  /** Under side initiative one member rolls, and the GM's client hands the result to the rest. */
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    if (isOn("individualInitiative")) return super.rollInitiative(ids, options);
    const combat = this as Combat.Implementation;
    const asked = new Set<string | null>([ids].flat());
    const rollers = SIDES.flatMap((side) => {
      const members = membersOf(combat, side).filter(({ id, isOwner }) => isOwner && asked.has(id));
      // A side that has rolled rolls again only when the GM asks for it.
      const mayRoll = initiativeOf(combat, side) === null || game.user.isGM;
      return (mayRoll && (members.find(({ hidden }) => !hidden) ?? members[0])?.id) || [];
    });
    return super.rollInitiative(rollers, options);
  }
}
