import { ABILITIES, abilityBonus } from "../../rules/creature.ts";
import type { OwnedPower } from "../../rules/fight/held-power.ts";
import type { Belonging, Traits } from "../../rules/fight/participant.ts";
import type { Weakness } from "../../rules/weakness.ts";
import { isActorOfType, isItemOfType, type Creature } from "../guards.ts";
import { countAtHand, isSingleUse } from "../item/missiles.ts";
import { powersOf } from "../item/powers.ts";
import { isPortable } from "../item/stacks.ts";
import { abilityScore, casterLevelOf, isInUse } from "./loadout.ts";

// These turn an actor into the plain data that the power engine takes.

/** Roll data by reference. The names are public: see docs/api.md. */
export function rollValuesOf(actor: Creature): Record<string, number> {
  const { level, defense, dodge, baseAttack, hp } = actor.system;
  const scores = ABILITIES.flatMap((key) => [
    [key, abilityScore(actor, key)] as const,
    [`${key}Bonus`, abilityBonus(abilityScore(actor, key))] as const,
  ]);
  return {
    ...Object.fromEntries(scores),
    level,
    defense,
    dodge,
    baseAttack,
    "hp.value": hp.value,
    "hp.max": hp.max,
  };
}

/** Its weaknesses that change damage, and its defenses. */
export function weaknessesOf(actor: Creature): Weakness[] {
  const weak = (isActorOfType(actor, "monster") ? actor.system.weaknesses : [])
    .filter(({ tags, circumstance, stopsOthers }) => tags.length > 0 || circumstance || stopsOthers)
    .map(({ multiplier, tags, circumstance, stopsOthers }) => ({
      multiplier,
      tags,
      circumstance,
      stopsOthers,
      allBut: false,
    }));
  const defenses = actor.system.defenses.map(({ multiplier, tags, allBut }) => ({
    multiplier,
    tags,
    circumstance: "",
    stopsOthers: false,
    allBut,
  }));
  return [...weak, ...defenses];
}

/** In the order of the sheet. */
function itemsOf(actor: Creature): Item.Implementation[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort);
}

/** The powers of the items that it has in use. A weapon's "on a hit" powers count even while it isn't equipped. */
export function ownedPowersOf(actor: Creature): OwnedPower[] {
  return itemsOf(actor).flatMap((item) => {
    const powers = powersOf(item);
    if (powers.length === 0 || isInUse(actor, item)) return powers;
    return powers.filter(({ power, onWeapon }) => onWeapon && power.on === "hit");
  });
}

function belongingsOf(actor: Creature): Belonging[] {
  return itemsOf(actor).flatMap((item: unknown) => {
    if (!isPortable(item)) return [];
    const { id, name, system } = item;
    const gear = isItemOfType(item, "gear") ? item.system : null;
    const count = "broken" in system && system.broken ? 0 : countAtHand(item);
    // Flasks wait in the pack, where a disarm doesn't find them.
    const inUse = gear ? gear.flame.until !== null : isInUse(actor, item) && !isSingleUse(item);
    return { id: id ?? "", name, kind: gear?.kind ?? item.type, count, inUse };
  });
}

export function traitsOf(actor: Creature): Traits {
  const { fullHp, drained, tags, size, resistsWell, immune } = actor.system;
  return {
    isMonster: actor.type === "monster",
    fullHp,
    casterLevel: casterLevelOf(actor),
    values: rollValuesOf(actor),
    // A monster's scores stay at 10 on its sheet, so nothing has been taken off them.
    drained: actor.type === "character" ? drained : {},
    tags: [...tags, size],
    resistsWell,
    immune,
    weaknesses: weaknessesOf(actor),
    powers: ownedPowersOf(actor),
    belongings: belongingsOf(actor),
  };
}
