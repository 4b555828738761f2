// What the party window and a character's sheet both show.
import { loadOf } from "../data/actor/load.ts";
import type { Creature } from "../data/guards.ts";
import { decimal, t } from "../i18n.ts";
import { isLit, lightObstacle, secondsLeft, timeLeft } from "../play/exploring/flames.ts";
import type { Character } from "../play/exploring/party.ts";
import type { Gear } from "../play/exploring/supplies.ts";
import { SECONDS } from "../rules/durations.ts";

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

/** An encumbered character moves at half speed. */
export function speedText(character: Character): string {
  const { speed } = character.system;
  return loadOf(character).encumbered
    ? t("Party.slowed", { speed: decimal(speed / 2) })
    : t("Party.speed", { speed });
}
