import { bandStruck } from "../coverage.ts";
import { total } from "../explained.ts";
import { edge, MISS, oneDie, type Attack, type PoolDie, type Ruleset } from "./ruleset.ts";

const SITUATION_BONUS = 2;

function maneuvers({ strike, defenders }: Attack): boolean {
  return strike.maneuverDie > 0 && defenders.length === 1;
}

export const dodgeParry: Ruleset = {
  activeDefense: true,
  slots: () => [],

  pool(attack) {
    const { strike, defenders } = attack;
    const pair: PoolDie[] = [oneDie("attack", 20), { role: "damage", ...strike.woundDice }];
    return [
      ...defenders.flatMap(() => pair),
      ...(maneuvers(attack) ? [oneDie("maneuver", strike.maneuverDie)] : []),
    ];
  },

  resolve(attack, results) {
    const { attackBonus, woundBonus } = attack.strike;
    const blows = attack.defenders.map((defender, index) => {
      const [d20 = 0, base = 0, maneuverResult = 0] = results.slice(index * 2);
      const result = d20 + attackBonus + SITUATION_BONUS * edge(attack, defender);
      const against = defender.parry ?? defender.dodge;
      if (result < against) return { ...MISS, result, against };
      const dc = maneuvers(attack) ? maneuverResult : 0;
      if (attack.strike.harmless) return { ...MISS, hits: 1, result, against, dc };
      const armor = bandStruck(defender.bands, result - against) ?? null;
      return {
        ...MISS,
        hits: 1,
        result,
        against,
        base,
        // A hit deals at least 1 before DR, however weak the attacker.
        bonus: Math.max(woundBonus, 1 - base),
        reduction: (armor?.dr ?? 0) + total(defender.otherDr).value,
        armor,
        dc,
      };
    });
    return { blows, guard: false };
  },
};
