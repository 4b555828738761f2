import { causesOn } from "../../../data/actor/causes.ts";
import { isGiven } from "../../../data/item/powers.ts";
import { t } from "../../../i18n.ts";
import { currentRuleset } from "../../../settings.ts";
import type { SheetDocument } from "../../common/sheet-document.ts";

const DICE_KEYS = ["hp", "defense", "penetrationSteps", "damageSteps", "damage"];
const DODGE_PARRY_KEYS = ["hp", "attack", "damageSteps", "damage", "dodge", "parry", "opportunities", "dr"];

function useOf(effect: ActiveEffect.Implementation): object {
  const use = isGiven(effect) ? "given" : "passive";
  return { label: t(`Sheet.Effects.Use.${use}.name`), hint: t(`Sheet.Effects.Use.${use}.hint`) };
}

export function effectsView(document: SheetDocument): object {
  const effects =
    document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
  const givesEffects = document instanceof Item && document.type === "ability";
  // An actor's conditions and timed bonuses have a list of their own, and what its abilities give isn't its own.
  const isOwn = (effect: ActiveEffect.Implementation): boolean =>
    !isGiven(effect) &&
    causesOn(effect).length === 0 &&
    !CONFIG.statusEffects.some(({ _id }) => _id === effect.id);
  return {
    givesEffects,
    effects: effects
      .filter((effect) => document instanceof Item || isOwn(effect))
      .map((effect) => ({
        id: effect.id,
        uuid: effect.uuid,
        name: effect.name,
        img: effect.img,
        on: !effect.disabled,
        state: t(effect.disabled ? "Sheet.Effects.off" : "Sheet.Effects.on"),
        use: givesEffects && useOf(effect),
        from: effect.parent === document ? "" : effect.parent?.name,
      })),
    effectKeys: (currentRuleset().activeDefense ? DODGE_PARRY_KEYS : DICE_KEYS).map((key) => ({
      key: `system.bonuses.${key}`,
      label: t(`Sheet.Bonus.${key}`),
    })),
  };
}
