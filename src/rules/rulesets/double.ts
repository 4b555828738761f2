import { penetrate, penetrationSlots, resultIn, withDamage } from "./penetration.ts";
import { oneDie, type Attack, type Ruleset, type Slot } from "./ruleset.ts";

const GUARD_DIE = 4;

function slots(attack: Attack): Slot[] {
  const { strike, defenders, maneuverOnly } = attack;
  const alone = defenders.length === 1;
  const all = penetrationSlots(attack);
  all.push({ role: maneuverOnly && !alone ? "maneuver" : "damage" });
  if (strike.maneuverDie && alone) all.push({ role: "maneuver" });
  if (strike.guardAbove) all.push({ role: "guard" });
  return all;
}

export const double: Ruleset = {
  activeDefense: false,
  slots,

  pool: ({ strike }) => [
    oneDie("penetration", strike.penetration),
    oneDie("damage", strike.damageDie),
    ...(strike.maneuverDie ? [oneDie("maneuver", strike.maneuverDie)] : []),
    ...(strike.guardAbove ? [oneDie("guard", GUARD_DIE)] : []),
  ],

  resolve(attack, results, order) {
    const all = slots(attack);
    const base = resultIn(all, "damage", results, order);
    const dc = resultIn(all, "maneuver", results, order);
    const blows = attack.defenders.map((defender, slot) => {
      const blow = penetrate(attack, defender, results[order[slot] ?? slot] ?? 0);
      if (!blow.hits) return blow;
      if (!base) return { ...blow, hits: 1, dc };
      return withDamage(attack, { ...blow, dc }, base, 0, blow.hits - 1);
    });
    return { blows, guard: resultIn(all, "guard", results, order) > attack.strike.guardAbove };
  },
};
