import { isActorOfType, itemsOfType, type Creature } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { parseSum } from "../../rules/formula.ts";
import type { Effect, Power } from "../../rules/powers/power.ts";
import { isPlayedKey, type Profile } from "../../rules/tactics/profile.ts";
import { isFiction } from "../../rules/tactics/purpose.ts";

/**
 * Whether a GM must rule on the effect. Interference happens outside fights, so a forecast misses nothing by
 * ignoring it.
 */
function needsRuling(effect: Effect): boolean {
  return isFiction(effect) && effect.kind !== "interfere";
}

function ofEffect(effect: Effect, name: string): string[] {
  if ("formula" in effect && !parseSum(effect.formula))
    return [t("Forecast.LeftOut.formula", { name, formula: effect.formula })];
  if (effect.kind === "bonus" && (!isPlayedKey(effect.key) || effect.amount === 0))
    return [t("Forecast.LeftOut.key", { name, key: effect.key })];
  return needsRuling(effect) ? [t(`Forecast.LeftOut.${effect.kind}`, { name })] : [];
}

function ofPower({ name, when, effects }: Power): string[] {
  if (when.ask) return [t("Forecast.LeftOut.asks", { name })];
  return effects.every(needsRuling) ? [name] : effects.flatMap((effect) => ofEffect(effect, name));
}

/** The features that have only a description, and no rule that the forecast could play. */
function features(actor: Creature): string[] {
  return itemsOfType(actor, "feature")
    .filter(({ effects, system }) => system.key === "" && system.powers.length === 0 && effects.size === 0)
    .map(({ name }) => name);
}

function weaknesses(actor: Creature): string[] {
  return (isActorOfType(actor, "monster") ? actor.system.weaknesses : []).flatMap(
    ({ tags, circumstance }) => {
      if (circumstance) return t("Forecast.LeftOut.circumstance", { circumstance });
      return tags.length === 0 ? t("Forecast.LeftOut.weaknesses") : [];
    },
  );
}

/** All that this creature has and the forecast doesn't play, in words. */
export function leftOutOf(actor: Creature, { traits }: Profile): string[] {
  const powers = traits.powers.flatMap(({ power }) => ofPower(power));
  return [...new Set([...powers, ...features(actor), ...weaknesses(actor)])];
}
