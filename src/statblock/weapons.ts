import { defaultFlatDamage, LADDER, meanOf, stepDie, sum } from "../rules/dice.ts";
import { limited, RANGES } from "./limits.ts";
import { isWeapon } from "./read/attack-words.ts";
import type { ReadAttack, Reading } from "./read/reading.ts";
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
}

export interface AttackNote {
  name: string | null;
  count: number;
  text: string;
}

const DAMAGE_DICE = LADDER.filter((die) => die <= 12);

function penetrationOf(level: number, several: boolean): number {
  if (several) return level <= 7 ? 6 : level <= 9 ? 8 : 10;
  return level <= 1 ? 6 : level <= 3 ? 8 : level <= 7 ? 10 : 12;
}

function nearestDie(mean: number): number {
  const distance = (die: number): number => Math.abs(meanOf(die) - mean);
  return DAMAGE_DICE.reduce((best, die) => (distance(die) < distance(best) ? die : best));
}

function damageOf({ averageDamage, fixed }: ReadAttack, halved: boolean, level: number, warn: Warn) {
  const mean = averageDamage === null ? meanOf(6) : averageDamage / (halved ? 2 : 1);
  const damageDie = stepDie(nearestDie(mean), level === 0 ? -1 : 0);
  const flatDamage = fixed ? limited("flatDamage", Math.round(mean), warn) : defaultFlatDamage(damageDie);
  return { damageDie, flatDamage };
}

export const dealsDamage = ({ name, averageDamage, fixed, effect }: ReadAttack): boolean =>
  averageDamage === null
    ? isWeapon(name) || /^(?:by |as )?weapon/i.test(effect)
    : averageDamage > 0 || !fixed;

export function convertAttacks(
  reading: Reading,
  level: number,
  warn: Warn,
): { attacks: MonsterAttack[]; notes: AttackNote[] } {
  if (reading.attacks.length === 0) warn("attacksMissing");
  const notes: AttackNote[] = [];
  for (const attack of reading.attacks) {
    const { name, count, effect, averageDamage } = attack;
    const data = { name: name ?? "?", effect };
    if (!dealsDamage(attack)) warn("attackNoDamage", data);
    else if (averageDamage === null) warn("attackNoDice", data);
    else if (effect) warn("attackEffect", data);
    if (effect || !dealsDamage(attack)) notes.push({ name, count, text: effect });
  }

  const damaging = reading.attacks.filter(dealsDamage);
  const routines = [...new Set(damaging.map(({ routine }) => routine))];
  const actions = reading.actions ?? 1;
  const attacks = damaging.map((attack) => {
    const together = sum(
      damaging.filter(({ routine }) => routine === attack.routine).map(({ count }) => count),
    );
    // Action dice buy repeats of an attack that is listed once.
    const count = together === 1 ? actions : attack.count;
    if (count !== attack.count && routines.length > 1) warn("attacksSpread", { actions });
    return {
      name: attack.name,
      count: limited("count", count, warn),
      penetration: penetrationOf(level, Math.max(together, count) > 1),
      ...damageOf(attack, reading.family === "fifth", level, warn),
      routine: Math.min(RANGES.routine[1], routines.indexOf(attack.routine) + 1),
      ranged: attack.ranged,
    };
  });
  return { attacks, notes };
}
