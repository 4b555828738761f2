import { penetrate, penetrationSlots, resultIn } from "./penetration.ts";
import { oneDie, type Attack, type Ruleset, type Slot } from "./ruleset.ts";

const DAMAGE_PER_EXTRA_HIT = 2;

function slots(attack: Attack): Slot[] {
  const maneuvers = attack.strike.maneuverDie > 0 && attack.defenders.length === 1;
  return maneuvers ? [...penetrationSlots(attack), { role: "maneuver" }] : penetrationSlots(attack);
}

export const simple: Ruleset = {
  activeDefense: false,
  slots,

  pool: ({ strike }) => [
    oneDie("penetration", strike.penetration),
    ...(strike.maneuverDie ? [oneDie("maneuver", strike.maneuverDie)] : []),
    // Rolled only to see whether a drunk attacker has doubles.
    ...(strike.drunk ? [oneDie("damage", strike.damageDie)] : []),
  ],

  resolve(attack, results, order) {
    const { flatDamage, damageBonus } = attack.strike;
    const dc = resultIn(slots(attack), "maneuver", results, order);
    const blows = attack.defenders.map((defender, slot) => {
      const blow = penetrate(attack, defender, results[order[slot] ?? slot] ?? 0);
      if (!blow.hits) return blow;
      return {
        ...blow,
        base: flatDamage,
        bonus: damageBonus,
        extraFlat: (blow.hits - 1) * DAMAGE_PER_EXTRA_HIT,
        dc,
      };
    });
    return { blows, guard: false };
  },
};
