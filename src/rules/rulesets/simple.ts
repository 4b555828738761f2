import { penetrate, penetrationSlots, resultIn, withDamage } from "./penetration.ts";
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
    const dc = resultIn(slots(attack), "maneuver", results, order);
    const blows = attack.defenders.map((defender, slot) => {
      const blow = penetrate(attack, defender, results[order[slot] ?? slot] ?? 0);
      if (!blow.hits) return blow;
      const extraFlat = (blow.hits - 1) * DAMAGE_PER_EXTRA_HIT;
      return withDamage(attack, { ...blow, dc }, attack.strike.flatDamage, extraFlat, 0);
    });
    return { blows, guard: false };
  },
};
