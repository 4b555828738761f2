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
    const rollers: string[] = [];
    for (const side of SIDES) {
      const members = membersOf(combat, side).filter(({ id, isOwner }) => isOwner && asked.has(id));
      const rolled = initiativeOf(combat, side);
      const waiting = members.find(({ initiative }) => initiative === null);
      const roller = members.find(({ hidden }) => !hidden) ?? members[0];
      if (waiting && rolled !== null) await waiting.update({ initiative: rolled });
      // A side that has rolled rolls again only when the GM asks for it.
      else if (roller?.id && (rolled === null || game.user.isGM)) rollers.push(roller.id);
    }
    return super.rollInitiative(rollers, options);
  }
}
