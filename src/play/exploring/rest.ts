import type { Character } from "../../data/guards.ts";
import { rollDice } from "../../dice/rolling.ts";
import { editCauses } from "../../documents/conditions.ts";
import { enemiesOf, isFighting } from "../../documents/sides.ts";
import { t } from "../../i18n.ts";
import { warnOf } from "../../notifications.ts";
import { once } from "../../once.ts";
import { ALL_HP } from "../../rules/change.ts";
import { is } from "../../rules/condition-table.ts";
import { afterRest, type RestKind } from "../../rules/resting.ts";
import { figureOf } from "../card/figures.ts";
import { changeHp } from "../change-hp.ts";
import { postNotice } from "../notice.ts";
import { obstacleIf } from "../obstacles.ts";
import { presencesAround } from "../powers/presence.ts";
import { restoreUses } from "../powers/uses.ts";
import { isLit, lightsOf, putOut } from "./flames.ts";
import { countOf, useOne } from "./supplies.ts";
import { takingTime } from "./taking-time.ts";

export const REST_ICONS: Record<RestKind, string> = {
  lunch: "fa-solid fa-drumstick-bite",
  night: "fa-solid fa-moon",
};

export function isInAFight(character: Character): boolean {
  return enemiesOf(character).some(isFighting);
}

/** What would keep a character from resting even with food to hand. */
export function cannotRest(character: Character, kind: RestKind): string | null {
  if (is(character.statuses, "lifeless", "invulnerable")) return t("Rest.Obstacle.dead");
  if (is(character.statuses, "frenzied")) return t("Rest.Obstacle.raging");
  if (isInAFight(character)) return t("Rest.Obstacle.fighting");
  const [unrest] = presencesAround(figureOf(character), "rest");
  if (unrest) return unrest.effect.text || t("Rest.Obstacle.unrest");
  return kind === "lunch" && character.system.hadLunch ? t("Rest.Obstacle.hadLunch") : null;
}

export function restObstacle(character: Character, kind: RestKind): string | null {
  const hunger = countOf(character, "ration") > 0 ? null : t("Rest.Obstacle.noRation");
  return obstacleIf(!character.isOwner, "notOwner") ?? cannotRest(character, kind) ?? hunger;
}

export async function putOutLights(character: Character): Promise<void> {
  for (const light of lightsOf(character).filter(isLit)) await putOut(light);
}

export async function recover(
  character: Character,
  kind: RestKind,
): Promise<{ verdict: string; roll?: Roll }> {
  const roll = kind === "lunch" ? await rollDice(`1d6 + ${character.system.level}`) : undefined;
  await editCauses(character, (causes) => afterRest(causes, kind, game.time.worldTime));
  const { value, max } = character.system.hp;
  const isHalved = presencesAround(figureOf(character), "healing").length > 0;
  const isRestless = is(character.statuses, "restless");
  const healing = isHalved ? Math.floor((roll?.total ?? max - value) / 2) : (roll?.total ?? ALL_HP);
  const healed = isRestless ? 0 : 0 - (await changeHp(character, -healing));
  await character.update({ system: { hadLunch: kind === "lunch" } });
  if (kind === "night") {
    await restoreUses(character);
    await putOutLights(character);
  }
  const verdict =
    healed > 0
      ? t(isHalved ? "Rest.halfHealed" : "Rest.healed", { healed })
      : t(value < max ? "Rest.noBetter" : "Rest.unhurt");
  return { verdict, ...(roll && { roll }) };
}

async function restAlone(character: Character, kind: RestKind): Promise<void> {
  const obstacle = restObstacle(character, kind);
  if (obstacle) return warnOf(obstacle);
  const outcome = await recover(character, kind);
  await useOne(character, "ration");
  await postNotice({
    actor: character,
    title: t(`Rest.${kind}.label`),
    icon: REST_ICONS[kind],
    ...outcome,
    tone: "good",
    text: t(`Rest.${kind}.done`, { rations: countOf(character, "ration") }),
  });
}

/** One character's rest. It leaves the clock alone, which four players resting together would move four times. */
export async function rest(character: Character, kind: RestKind): Promise<void> {
  await once(`${kind} ${character.uuid}`, () => takingTime(() => restAlone(character, kind)));
}
