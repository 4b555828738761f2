import { weaponOf } from "../../data/actor/combat-numbers.ts";
import { droppedWeaponId } from "../../data/actor/loadout.ts";
import type { Creature, ItemOf } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { cannotAct, cannotReact } from "../obstacles.ts";

function weaponObstacle(actor: Creature, weapon: ItemOf<"weapon"> | null, thrown: boolean): string | null {
  const { properties } = weaponOf(weapon);
  if (weapon?.system.broken) return "broken";
  if (weapon?.system.quantity === 0) return "noneLeft";
  if (weapon && weapon.id === droppedWeaponId(actor)) return "dropped";
  if (thrown && !properties.includes("throwable")) return "notThrowable";
  const worksUpClose = properties.includes("grappling") || properties.includes("natural");
  return actor.statuses.has("grappled") && !worksUpClose ? "grappled" : null;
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
