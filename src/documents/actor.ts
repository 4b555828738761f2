import { icon } from "../constants.ts";
import { abilityScore } from "../data/actor/loadout.ts";
import { isCreature, type Creature } from "../data/guards.ts";
import { conditionsForHp } from "../rules/conditions.ts";
import { ABILITIES, abilityBonus } from "../rules/creature.ts";
import { changeConditions } from "./conditions.ts";

interface HpChange {
  system?: { hp?: { value?: number | null; max?: number }; ledger?: unknown };
}

/** The HP before an update that this very tab is making, by actor. Only that tab follows it up. */
const hpBeforeOwnUpdate = new Map<string | null, number>();

/** Narrowing `this` itself is more than the type checker can follow. */
function asCreature(actor: unknown): Creature | null {
  return isCreature(actor) ? actor : null;
}

export class PennetraActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = data?.type === "monster" ? icon("monster-grasp") : icon("visored-helm");
    return { img, texture: { src: img } };
  }

  override getRollData(): Record<string, unknown> {
    const actor = asCreature(this);
    if (!actor) return super.getRollData();
    const { level, defense, dodge, baseAttack, hp } = actor.system;
    const scores = ABILITIES.flatMap((key) => [
      [key, abilityScore(actor, key)],
      [`${key}Bonus`, abilityBonus(abilityScore(actor, key))],
    ]);
    return { ...Object.fromEntries(scores), level, defense, dodge, baseAttack, hp: { ...hp } };
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Stored,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // A copy or an import has a token of its own already.
    if (!isCreature(this) || data.prototypeToken?.actorLink !== undefined) return;
    const isCharacter = this.type === "character";
    const defaults = {
      actorLink: isCharacter,
      disposition: isCharacter ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : CONST.TOKEN_DISPOSITIONS.HOSTILE,
      sight: { enabled: isCharacter },
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: "hp" },
    };
    this.updateSource({
      prototypeToken: foundry.utils.mergeObject(defaults, data.prototypeToken ?? {}),
    } as Actor.UpdateData);
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Stored,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const actor = asCreature(this);
    const { hp, ledger } = (changed as HpChange).system ?? {};
    if (!actor || hp?.value === undefined) return;
    // Version 13 hasn't cleaned the changes yet, so a number may still be text.
    const maximum = Number(hp.max) ? Number(hp.max) + actor.system.bonuses.hp : actor.system.hp.max;
    if (hp.value !== null && hp.value >= maximum) hp.value = null;
    // A blow in the ledger sets its own conditions, and records them for Undo.
    if (!ledger) hpBeforeOwnUpdate.set(actor.uuid, actor.system.hp.value);
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const actor = asCreature(this);
    const before = hpBeforeOwnUpdate.get(this.uuid);
    hpBeforeOwnUpdate.delete(this.uuid);
    if (!actor || userId !== game.user.id || before === undefined) return;
    const after = actor.system.hp.value;
    if (after !== before)
      void changeConditions(actor, conditionsForHp(actor.type === "monster", before, after));
  }
}

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof PennetraActor;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: PennetraActor<SubType>;
  }
}
