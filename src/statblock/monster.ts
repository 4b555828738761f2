import { monsterHp, type Size } from "../rules/creature.ts";
import type { ArmorWord, Reading } from "./read/reading.ts";
import { collectWarnings, type Warn, type Warning } from "./warnings.ts";
import { type AttackNote, convertAttacks, type MonsterAttack } from "./weapons.ts";
import { limited } from "./limits.ts";

/** A creature in Pennetra's numbers. Plain data, for a preview to edit. */
export interface Monster {
  name: string | null;
  level: number;
  /** For display. The actor leaves its HP to the world's setting. */
  hp: number;
  defense: number;
  /** Null leaves it to the monster's default, and so does a null size. */
  morale: number | null;
  size: Size | null;
  attacks: MonsterAttack[];
  /** Attacks that deal no damage, and what the others do besides. */
  notes: AttackNote[];
}

const ARMOR_DEFENSE: Record<ArmorWord, number> = { none: 1, leather: 2, chain: 3, plate: 4 };
/** The lowest ascending AC of Defense 2, 3, 4 and 5. */
const AC_STEPS = [12, 14, 16, 19];

function levelOfChallenge(challenge: number): number {
  if (challenge < 0.5) return 0;
  return Math.round(challenge < 3 ? challenge * 2 : challenge + 2);
}

function levelOf({ challenge, level, belowOneDie, hp }: Reading, warn: Warn): number {
  if (challenge !== null) return levelOfChallenge(challenge);
  if (level !== null) return belowOneDie && level === 1 ? 0 : level;
  if (hp === null) {
    warn("levelMissing");
    return 1;
  }
  warn("levelFromHp", { hp });
  return Math.round(hp / 4);
}

function defenseOf({ acAscending, acDescending, armor, family }: Reading, warn: Warn): number {
  const ac = acAscending ?? (acDescending === null ? null : 19 - acDescending);
  if (ac !== null) return 1 + AC_STEPS.filter((step) => ac >= step).length;
  if (armor !== null) return typeof armor === "number" ? armor + 1 : ARMOR_DEFENSE[armor];
  // Cairn and its kin print Armor only when there is some.
  if (family !== "odd") warn("acMissing");
  return 1;
}

function moraleOf({ morale }: Reading, warn: Warn): number | null {
  if (morale === null) return null;
  if (morale <= 12) return limited("morale", morale, warn);
  // AD&D rolls morale against 20, and OSRIC against 100.
  const scaled = limited("morale", Math.round((morale * 12) / (morale <= 20 ? 20 : 100)), warn);
  warn("moraleScaled", { morale, scaled });
  return scaled;
}

/** Applies the conversion table, and says what it had to assume. */
export function toMonster(reading: Reading): { monster: Monster; warnings: Warning[] } {
  const { warnings, warn } = collectWarnings();
  if (reading.name === null) warn("nameMissing");
  const level = limited("level", levelOf(reading, warn), warn);
  const monster = {
    name: reading.name,
    level,
    hp: monsterHp(level),
    defense: defenseOf(reading, warn),
    morale: moraleOf(reading, warn),
    size: reading.size,
    ...convertAttacks(reading, level, warn),
  };
  return { monster, warnings };
}
