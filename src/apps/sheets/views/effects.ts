import { t } from "../../../i18n.ts";
import { currentRuleset } from "../../../settings.ts";
import type { SheetDocument } from "../editing/stored.ts";

const DICE_KEYS = ["hp", "defense", "penetrationSteps", "damageSteps", "damage"];
const DODGE_PARRY_KEYS = ["hp", "attack", "damageSteps", "damage", "dodge", "parry", "opportunities", "dr"];

export function effectsView(document: SheetDocument): object {
  const effects =
    document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
  // An actor's conditions have switches of their own.
  const isCondition = ({ id }: ActiveEffect.Implementation): boolean =>
    CONFIG.statusEffects.some((status) => status._id === id);
  return {
    effects: effects
      .filter((effect) => document instanceof Item || !isCondition(effect))
      .map((effect) => ({
        id: effect.id,
        uuid: effect.uuid,
        name: effect.name,
        img: effect.img,
        on: !effect.disabled,
        state: t(effect.disabled ? "Sheet.Effects.off" : "Sheet.Effects.on"),
        from: effect.parent === document ? "" : effect.parent?.name,
      })),
    effectKeys: (currentRuleset().activeDefense ? DODGE_PARRY_KEYS : DICE_KEYS).map((key) => ({
      key: `system.bonuses.${key}`,
      label: t(`Sheet.Bonus.${key}`),
    })),
  };
}
