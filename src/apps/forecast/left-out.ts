import { isActorOfType, itemsOfType, type Creature } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { conditionKeys } from "../../rules/condition-table.ts";
import { LASTING } from "./profile.ts";

/** Blank is a feature that is only text and effects. */
const UNPLAYED_FEATURES = new Set(["", "quaff", "mightyStrength"]);

function features(actor: Creature): string[] {
  return itemsOfType(actor, "feature").flatMap(({ name, system: { key } }) => {
    if (key === "mightyManeuvers") return t("Forecast.LeftOut.maneuvers", { name });
    return UNPLAYED_FEATURES.has(key) ? name : [];
  });
}

function conditions({ statuses }: Creature): string[] {
  const passing = conditionKeys().filter(
    (id) => statuses.has(id) && !LASTING.some((lasting) => lasting === id),
  );
  return [
    ...passing.map((id) => t("Forecast.LeftOut.condition", { name: t(`Condition.${id}.name`) })),
    ...(statuses.has("drunk") ? [t("Forecast.LeftOut.fumbles")] : []),
  ];
}

function monsterTraits(actor: Creature): string[] {
  if (!isActorOfType(actor, "monster")) return [];
  const { powers, weaknesses } = actor.system;
  const inWords = weaknesses.some(({ tags, circumstance }) => tags.length === 0 && !circumstance);
  return [
    ...weaknesses.flatMap(({ circumstance }) =>
      circumstance ? t("Forecast.LeftOut.circumstance", { circumstance }) : [],
    ),
    ...(powers ? [t("Forecast.LeftOut.powers")] : []),
    ...(inWords ? [t("Forecast.LeftOut.weaknesses")] : []),
  ];
}

/** All that this creature has and the forecast doesn't play, in words. */
export function leftOutOf(actor: Creature): string[] {
  const abilities = itemsOfType(actor, "ability").map(({ name }) => name);
  return [...new Set([...abilities, ...features(actor), ...conditions(actor), ...monsterTraits(actor)])];
}
