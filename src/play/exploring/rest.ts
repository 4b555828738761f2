import { itemsOfType, type Character } from "../../data/guards.ts";
import { rollDice } from "../../dice/rolling.ts";
import { clearCondition } from "../../documents/conditions.ts";
import { enemiesOf, isFighting } from "../../documents/sides.ts";
import { t } from "../../i18n.ts";
import { warnOf } from "../../notifications.ts";
import { once } from "../../once.ts";
import { CONDITIONS, type Condition } from "../../rules/conditions.ts";
import { clampHp } from "../../rules/creature.ts";
import { SECONDS_OF } from "../../rules/durations.ts";
import type { RestKind } from "../../rules/resting.ts";
import { postNotice } from "../notice.ts";
import { obstacleIf } from "../obstacles.ts";
import { isLit, lightsOf, putOut } from "./flames.ts";
import { onTheClock } from "./party.ts";
import { countOf, useOne } from "./supplies.ts";

export const REST_ICONS: Record<RestKind, string> = {
  lunch: "fa-solid fa-drumstick-bite",
  night: "fa-solid fa-moon",
};

/** What a fight leaves behind, and whatever lasts an hour at most. Either rest sees them out. */
const PASSING_CONDITIONS: Condition[] = [
  "prone",
  "disarmed",
  "grappled",
  ...CONDITIONS.filter((condition) => condition in SECONDS_OF),
];

export function isInAFight(character: Character): boolean {
  return enemiesOf(character).some(isFighting);
}

/** What would keep a character from resting even with food to hand. */
export function cannotRest(character: Character, kind: RestKind): string | null {
  if (character.statuses.has("dead")) return t("Rest.Obstacle.dead");
  if (character.statuses.has("raging")) return t("Rest.Obstacle.raging");
  if (isInAFight(character)) return t("Rest.Obstacle.fighting");
  return kind === "lunch" && character.system.hadLunch ? t("Rest.Obstacle.hadLunch") : null;
}

export function restObstacle(character: Character, kind: RestKind): string | null {
  const hunger = countOf(character, "ration") > 0 ? null : t("Rest.Obstacle.noRation");
  return obstacleIf(!character.isOwner, "notOwner") ?? cannotRest(character, kind) ?? hunger;
}

async function restoreDailyUses(character: Character): Promise<void> {
  const spent = [...itemsOfType(character, "feature"), ...itemsOfType(character, "ability")]
    .filter(({ system }) => system.uses.spent > 0)
    .map(({ id }) => ({ _id: id, system: { uses: { spent: 0 } } }));
  if (spent.length > 0) await character.updateEmbeddedDocuments("Item", spent);
}

export async function putOutLights(character: Character): Promise<void> {
  for (const light of lightsOf(character).filter(isLit)) await putOut(light);
}

export async function recover(
  character: Character,
  kind: RestKind,
): Promise<{ verdict: string; roll?: Roll }> {
  const roll = kind === "lunch" ? await rollDice(`1d6 + ${character.system.level}`) : undefined;
  const { value, max } = character.system.hp;
  const hp = roll ? clampHp(value + roll.total, max) : max;
  await character.update({ system: { hp: { value: hp }, hadLunch: kind === "lunch" } });
  for (const condition of PASSING_CONDITIONS) await clearCondition(character, condition);
  if (kind === "night") {
    await clearCondition(character, "wounded");
    await restoreDailyUses(character);
    await putOutLights(character);
  }
  const verdict = hp > value ? t("Rest.healed", { healed: hp - value }) : t("Rest.unhurt");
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
  await once(`${kind} ${character.uuid}`, () => onTheClock(() => restAlone(character, kind)));
}
