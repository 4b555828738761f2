import { isOn } from "../settings.ts";
import { combatantSide, initiativeOf } from "./sides.ts";

export class PennetraCombatant<
  SubType extends Combatant.SubType = Combatant.SubType,
> extends Combatant<SubType> {
  /** A late joiner takes its side's initiative. */
  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Stored,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const joiner = this as Combatant.Implementation;
    if (!joiner.parent || isOn("individualInitiative")) return;
    const initiative = initiativeOf(joiner.parent, combatantSide(joiner));
    if (initiative !== null) joiner.updateSource({ initiative });
  }
}
