import { iconAlwaysShown, iconNeedsTemporary } from "../compat.ts";
import { causesOn, conditionOfEffect, effectIdOf } from "../data/actor/causes.ts";
import { isInUse } from "../data/actor/loadout.ts";
import { isCreature, isItemOfType } from "../data/guards.ts";
import { isGiven } from "../data/item/powers.ts";
import { warn } from "../notifications.ts";
import { is, ruleOf } from "../rules/condition-table.ts";
import { NO_STRIKE_BONUSES } from "../rules/strike.ts";
import { causeByHand } from "./conditions.ts";
import { isHeldByRage } from "./rage.ts";
import { conditionName } from "./statuses.ts";

function isOutOfUse(item: unknown): boolean {
  return item instanceof Item && item.actor !== null && !isInUse(item.actor, item);
}

/** Version 14 keeps an effect's changes in its `system`. */
interface Changing {
  parent: unknown;
  system: { changes?: { key: string }[] };
  changes: { key: string }[];
}

/** Points what a weapon's effect adds to attacks at that weapon alone. The stored keys stay as they are. */
function keepToOwnWeapon(effect: Changing): void {
  const { parent } = effect;
  if (!isItemOfType(parent, "weapon") || !parent.actor) return;
  for (const change of effect.system.changes ?? effect.changes) {
    const bonus = Object.keys(NO_STRIKE_BONUSES).find((key) => change.key === `system.bonuses.${key}`);
    if (bonus) change.key = `system.weaponBonuses.${parent.id}.${bonus}`;
  }
}

/** Keeps the rules of a condition whoever sets or clears it: an action, a blow, the token's menu or a macro. */
export class PennetraActiveEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  override get isSuppressed(): boolean {
    return super.isSuppressed || isOutOfUse(this.parent) || isGiven(this as ActiveEffect.Implementation);
  }

  /** Version 13 shows a token icon only for a temporary effect, so one with a cause counts as temporary. */
  override get isTemporary(): boolean {
    return (
      super.isTemporary || (iconNeedsTemporary() && causesOn(this as ActiveEffect.Implementation).length > 0)
    );
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    keepToOwnWeapon(this as unknown as Changing);
    // The same status reads "Defeated" on a monster and "Dead" on a character.
    if (this.id === effectIdOf("dead")) this.name = conditionName("dead", this.parent);
  }

  protected override async _preCreate(
    data: ActiveEffect.CreateData,
    options: ActiveEffect.Database.PreCreateOptions,
    user: User.Stored,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const actor: unknown = this.parent;
    // An effect of a GM's own making may carry a status too. It lasts as long as they say.
    const effect = this as ActiveEffect.Implementation;
    const condition = conditionOfEffect(effect);
    if (!isCreature(actor) || !condition || effect.flags.pennetra?.causes) return;
    if (ruleOf(condition).buysParries && is(actor.statuses, "frenzied")) {
      warn("Obstacle.raging");
      return false;
    }
    this.updateSource({
      ...iconAlwaysShown(),
      flags: { pennetra: { causes: [causeByHand(actor, condition)] } },
    });
  }

  protected override async _preUpdate(
    changed: ActiveEffect.UpdateData,
    options: ActiveEffect.Database.PreUpdateOptions,
    user: User.Stored,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if (changed.disabled) return mayEnd(this);
  }

  protected override async _preDelete(
    options: ActiveEffect.Database.PreDeleteOptions,
    user: User.Stored,
  ): Promise<boolean | void> {
    return (await super._preDelete(options, user)) !== false && mayEnd(this);
  }
}

function mayEnd({ parent, statuses }: { parent: unknown; statuses: ReadonlySet<string> }): boolean {
  const isHeld = is(statuses, "frenzied") && isCreature(parent) && isHeldByRage(parent);
  if (isHeld) warn("Obstacle.heldByRage");
  return !isHeld;
}
