import { causesOf } from "../../data/actor/causes.ts";
import { weaponOf } from "../../data/actor/combat-numbers.ts";
import { droppedWeaponId } from "../../data/actor/loadout.ts";
import type { Creature, ItemOf } from "../../data/guards.ts";
import { countAtHand, isSingleUse, leavesHand } from "../../data/item/missiles.ts";
import { sideOf } from "../../documents/sides.ts";
import { t } from "../../i18n.ts";
import { is, ruleOf } from "../../rules/condition-table.ts";
import { figureAt, type Figure } from "../card/figures.ts";
import { quiversFor } from "../gear/quivers.ts";
import { leftToThrow } from "../gear/throws.ts";
import { cannotAct, cannotReact } from "../obstacles.ts";

function shortageOf(weapon: ItemOf<"weapon">): string | null {
  const mayBeUnderWay = leavesHand(weapon, weapon.system.properties.includes("throwable"));
  if ((mayBeUnderWay ? leftToThrow(weapon) : countAtHand(weapon)) === 0)
    return weapon.system.quantity > 0 && !isSingleUse(weapon) ? "thrownAway" : "noneLeft";
  return quiversFor(weapon) === 0 ? "noQuiver" : null;
}

function weaponObstacle(actor: Creature, weapon: ItemOf<"weapon"> | null, thrown: boolean): string | null {
  const { properties } = weaponOf(weapon);
  if (weapon?.system.broken) return "broken";
  const shortage = weapon && shortageOf(weapon);
  if (shortage) return shortage;
  if (weapon && weapon.id === droppedWeaponId(actor)) return "dropped";
  if (thrown && !properties.includes("throwable")) return "notThrowable";
  const worksUpClose = properties.includes("grappling") || properties.includes("natural");
  return is(actor.statuses, "held") && !worksUpClose ? "grappled" : null;
}

/** Why this attack can't be made, in words; null when it can. No weapon means bare hands; a `free` one takes no action. */
export function attackObstacle(
  actor: Creature,
  weapon: ItemOf<"weapon"> | null,
  thrown = false,
  free = false,
): string | null {
  const reason = weaponObstacle(actor, weapon, thrown);
  const names = { name: actor.name, weapon: weaponOf(weapon).name };
  return (free ? cannotReact(actor) : cannotAct(actor)) ?? (reason && t(`Attack.Obstacle.${reason}`, names));
}

/** One who is charmed can't turn on the charmer, or on the charmer's allies. */
export function sparedObstacle(actor: Creature, targets: readonly Figure[]): string | null {
  const isSpared = causesOf(actor).some(({ condition, by }) => {
    if (!ruleOf(condition).sparesCause) return false;
    const charmer = figureAt({ actor: by, token: "" });
    // With no charmer on record, it is one of its enemies.
    return targets.some(({ actor: other, token }) =>
      charmer ? sideOf(other, token) === sideOf(charmer.actor) : sideOf(other, token) !== sideOf(actor),
    );
  });
  return isSpared ? t("Attack.Obstacle.charmed", { name: actor.name }) : null;
}
