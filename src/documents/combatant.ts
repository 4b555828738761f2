import { isPile } from "../data/guards.ts";
import { warn } from "../notifications.ts";
import { isOn } from "../settings.ts";
import { combatantSide, initiativeOf } from "./sides.ts";

export class PennetraCombatant<
  SubType extends Combatant.SubType = Combatant.SubType,
> extends Combatant<SubType> {
  /** A pile stays out, since it is easily selected with the monsters. A late joiner takes its side's initiative. */
  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Stored,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const joiner = this as Combatant.Implementation;
    if (isPile(joiner.actor)) {
      warn("Modules.pileInCombat", { name: joiner.token?.name ?? joiner.actor?.name ?? "" });
      return false;
    }
    if (!joiner.parent || isOn("individualInitiative")) return;
    const initiative = initiativeOf(joiner.parent, combatantSide(joiner));
    if (initiative !== null) joiner.updateSource({ initiative });
  }
}
