import type { Character, Creature } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { isLit, lightObstacle, lightsOf, secondsLeft, timeLeft } from "../../play/exploring/flames.ts";
import { REST_ICONS, restObstacle } from "../../play/exploring/rest.ts";
import type { Gear } from "../../play/exploring/supplies.ts";
import { SECONDS } from "../../rules/ends.ts";
import { REST_KINDS } from "../../rules/resting.ts";
import { speedText } from "../common/speed-text.ts";
import { isBlankCharacter } from "../creator/blank.ts";
import { householdView } from "../town/service.ts";

export function lightView(actor: Creature, light: Gear): object {
  const lit = isLit(light);
  const left = secondsLeft(light) > 0 ? timeLeft(light) : "";
  const obstacle = lightObstacle(actor, light);
  return {
    id: light.id,
    name: light.name,
    label: t(lit ? "Light.putOut" : "Light.light", { name: light.name }),
    lit,
    left,
    low: lit && secondsLeft(light) <= SECONDS.turn,
    obstacle,
    hint: obstacle ?? t(lit ? "Light.putOutHint" : "Light.lightHint"),
  };
}

/** The part of a character's sheet for the time between fights. */
export function exploringView(character: Character): object {
  return {
    isBlank: isBlankCharacter(character),
    ...householdView(character),
    speed: speedText(character),
    lights: lightsOf(character).map((light) => lightView(character, light)),
    rests: REST_KINDS.map((kind) => {
      const obstacle = restObstacle(character, kind);
      const hint = obstacle ?? t(`Rest.${kind}.hint`);
      return { kind, icon: REST_ICONS[kind], label: t(`Rest.${kind}.label`), obstacle, hint };
    }),
  };
}
