import { defaultFlatDamage, LADDER, meanOf, stepDie, sum } from "../rules/dice.ts";
import { limited, RANGES } from "./limits.ts";
import { damageTypeOf, isBodyPart } from "./read/attack-words.ts";
import type { ReadAttack, Reading } from "./read/reading.ts";
import { isRolled } from "./specials/roles.ts";
import type { Warn } from "./warnings.ts";

export interface MonsterAttack {
  name: string | null;
  count: number;
  penetration: number;
  damageDie: number;
  flatDamage: number;
  /** From 1. Attacks of one routine are made in the same round; other routines are alternatives. */
  routine: number;
  ranged: boolean;
  damageType: string;
  /** A touch, which only carries its powers. */
  harmless: boolean;
}

const DAMAGE_DICE = LADDER.filter((die) => die <= 12);
const LEAST_MEAN_OF_D20 = 14;

function penetrationOf(level: number, several: boolean): number {
  if (several) return level <= 7 ? 6 : level <= 9 ? 8 : 10;
  return level <= 1 ? 6 : level <= 3 ? 8 : level <= 7 ? 10 : 12;
}

function nearestDie(mean: number): number {
  if (mean >= LEAST_MEAN_OF_D20) return 20;
  const distance = (die: number): number => Math.abs(meanOf(die) - mean);
  return DAMAGE_DICE.reduce((best, die) => (distance(die) < distance(best) ? die : best));
}

function damageOf({ averageDamage, fixed }: ReadAttack, halved: boolean, level: number, warn: Warn) {
  const mean = averageDamage === null ? meanOf(6) : averageDamage / (halved ? 2 : 1);
  const damageDie = stepDie(nearestDie(mean), level === 0 ? -1 : 0);
  const flatDamage = fixed ? limited("flatDamage", Math.round(mean), warn) : defaultFlatDamage(damageDie);
  return { damageDie, flatDamage };
}

/** A hydra has a bite for each of its hit dice. */
function countAt({ count, mostCount }: ReadAttack, { levels }: Reading, level: number): number {
  return count === levels[0] && mostCount === levels.at(-1) ? Math.max(1, level) : count;
}

export function convertAttacks(reading: Reading, level: number, warn: Warn): MonsterAttack[] {
  const rolled = reading.attacks
    .filter(isRolled)
    .map((attack) => ({ ...attack, count: countAt(attack, reading, level) }));
  const routines = [...new Set(rolled.map(({ routine }) => routine))];
  const actions = reading.actions ?? 1;
  return rolled.map((attack) => {
    const { name, ranged, role, averageDamage } = attack;
    const together = sum(
      rolled.filter(({ routine }) => routine === attack.routine).map(({ count }) => count),
    );
    // Action dice buy repeats of an attack that is listed once.
    const count = together === 1 ? actions : attack.count;
    if (count !== attack.count && routines.length > 1) warn("attacksSpread", { actions });
    if (role === "weapon" && averageDamage === null && isBodyPart(name))
      warn("attackNoDice", { name: name ?? "" });
    return {
      name,
      count: limited("count", count, warn),
      penetration: penetrationOf(level, Math.max(together, count) > 1),
      ...damageOf(attack, reading.family === "fifth", level, warn),
      routine: Math.min(RANGES.routine[1], routines.indexOf(attack.routine) + 1),
      ranged,
      damageType: attack.damageType || damageTypeOf(name),
      harmless: role === "touch",
    };
  });
}
