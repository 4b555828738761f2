import { parrierOf, weaponOf } from "../../data/actor/combat-numbers.ts";
import { itemsOfType, type Creature, type ItemOf } from "../../data/guards.ts";
import type { Flight } from "../../documents/flags.ts";
import { roundOf, usesThisRound } from "../../documents/round-uses.ts";
import { t } from "../../i18n.ts";
import { attackObstacle } from "../../play/attack/obstacle.ts";
import { figureAt, storedFigureOf, shownName, type Figure } from "../../play/card/figures.ts";
import { startAttack } from "../attack/start-attack.ts";
import { button, element, type Child } from "./elements.ts";

/** The weapons that it has ready for close combat, or else its bare hands. */
function weaponsOf(actor: Creature): (ItemOf<"weapon"> | null)[] {
  const ready = itemsOfType(actor, "weapon").filter(
    (weapon) =>
      weapon.system.equipped &&
      !weapon.system.properties.includes("ranged") &&
      !attackObstacle(actor, weapon, false, true),
  );
  return ready.length > 0 || attackObstacle(actor, null, false, true) ? ready : [null];
}

function offerTo(attacker: Figure, targets: readonly Figure[]): Child {
  const { actor } = attacker;
  const names = targets.map((target) => shownName(storedFigureOf(target)));
  const choice = element("select", "", ...names.map((name) => element("option", "", name)));
  choice.ariaLabel = t("Rout.target");
  const buttons = weaponsOf(actor).map((weapon) =>
    button({
      key: `free attack ${actor.uuid}`,
      content: [weaponOf(weapon).name],
      primary: true,
      run: ({ shiftKey }) =>
        startAttack(actor, weapon, {
          opportunity: true,
          skipDialog: shiftKey,
          targets: targets.filter((_, place) => place === choice.selectedIndex),
        }),
    }),
  );
  const label = t("Rout.freeAttack", { name: shownName(storedFigureOf(attacker)) });
  return (
    buttons.length > 0 &&
    Object.assign(element("div", "pen-offer", element("span", "pen-label", label), choice, ...buttons), {
      role: "group",
      ariaLabel: label,
    })
  );
}

/** For each of this user's creatures that stood next to one who fled, while it has an attack of opportunity left. */
export function freeAttacks({ round, chances }: Flight): Child[] {
  return chances.map((chance) => {
    const attacker = figureAt(chance.attacker);
    if (!attacker?.actor.isOwner || roundOf(attacker.actor) !== round) return null;
    if (usesThisRound(attacker.actor, "opportunity") >= parrierOf(attacker.actor).pools.opportunity)
      return null;
    const targets = chance.targets
      .flatMap((ids) => figureAt(ids) ?? [])
      .filter(({ actor }) => actor.system.hp.value > 0);
    return targets.length > 0 && offerTo(attacker, targets);
  });
}
