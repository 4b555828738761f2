import { protectionOf } from "../../data/actor/combat-numbers.ts";
import { weaponsInHand } from "../../data/actor/loadout.ts";
import type { Creature } from "../../data/guards.ts";
import type { AttackTarget } from "../../data/message/attack.ts";
import { roundOf } from "../../documents/round-uses.ts";
import { is } from "../../rules/condition-table.ts";
import { defenderAgainst, type Protection } from "../../rules/defense.ts";
import type { Strike } from "../../rules/strike.ts";
import type { Weakness } from "../../rules/weakness.ts";
import { NOBODY, storedFigureOf, type Figure } from "../card/figures.ts";

/** A creature, or bare numbers when there is none to point at. */
export type Target = Figure | Protection;

export function isFigure(target: Target): target is Figure {
  return "actor" in target;
}

function storedWeaknesses(weaknesses: readonly Weakness[]): AttackTarget["defender"]["weaknesses"] {
  return weaknesses.map((weakness) => ({
    ...weakness,
    tags: [...weakness.tags],
    allBut: weakness.allBut ?? false,
  }));
}

export function storedDefender(protection: Protection, strike: Strike): AttackTarget["defender"] {
  const { defense, exposed, elusive, dodge, bands, otherDr, weaknesses } = defenderAgainst(
    protection,
    strike,
  );
  return {
    defense,
    exposed,
    elusive,
    dodge,
    bands: [...bands],
    otherDr: [...otherDr],
    weaknesses: storedWeaknesses(weaknesses),
  };
}

/** The maneuvers that anyone can see won't work on it. */
export function plainlyImpossible(actor: Creature): string[] {
  const armed = weaponsInHand(actor).some(({ system }) => !system.properties.includes("natural"));
  // No condition stacks, so a second weapon can't be knocked away while the first is down.
  return armed && !is(actor.statuses, "dropsWeapon") ? [] : ["disarm"];
}

/** The numbers that a card keeps of its target, so that it reads the same whatever changes later. */
export function snapshotTarget(target: Target, strike: Strike): AttackTarget {
  if (!isFigure(target)) {
    return {
      party: NOBODY,
      defender: storedDefender(target, strike),
      resistsWell: [],
      immune: [],
      round: "",
    };
  }
  const { actor } = target;
  return {
    party: storedFigureOf(target),
    defender: storedDefender(protectionOf(actor), strike),
    resistsWell: [...actor.system.resistsWell],
    immune: [...actor.system.immune, ...plainlyImpossible(actor)],
    round: roundOf(actor),
  };
}
