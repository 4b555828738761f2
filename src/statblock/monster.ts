import type { Portrait } from "../constants.ts";
import { monsterHp, type Size } from "../rules/creature.ts";
import { limited } from "./limits.ts";
import { pictureFor } from "./pictures.ts";
import type { ArmorWord, Reading } from "./read/reading.ts";
import type { Defense } from "./specials/defenses.ts";
import { convertTricks, type MonsterPower } from "./specials/powers.ts";
import { capitalized } from "./text.ts";
import { collectWarnings, type Warn, type Warning } from "./warnings.ts";
import { convertAttacks, type MonsterAttack } from "./weapons.ts";

/** A creature in Pennetra's numbers. Plain data, for a preview to edit. */
export interface ConvertedMonster {
  name: string | null;
  picture: Portrait | null;
  level: number;
  /** For display. The actor leaves its HP to the world's setting. */
  hp: number;
  defense: number;
  /** Null leaves it to the monster's default, and so does a null size or speed. */
  morale: number | null;
  size: Size | null;
  speed: number | null;
  moves: string[];
  /** The number appearing, or else the head count. */
  appearing: string;
  tags: string[];
  attacks: MonsterAttack[];
  powers: MonsterPower[];
  defenses: Defense[];
}

const ARMOR_DEFENSE: Record<ArmorWord, number> = { none: 1, leather: 2, chain: 3, plate: 4 };
/** The lowest ascending AC of Defense 2, 3, 4 and 5. */
const AC_STEPS = [12, 14, 16, 19];

function levelOfChallenge(challenge: number): number {
  if (challenge < 0.5) return 0;
  return Math.round(challenge < 3 ? challenge * 2 : challenge + 2);
}

function levelOf({ challenge, level, belowOneDie, hp, strength, family }: Reading, warn: Warn): number {
  if (challenge !== null) return levelOfChallenge(challenge);
  if (level !== null) return belowOneDie && level === 1 ? 0 : level;
  if (hp === null) {
    warn("levelMissing");
    return 1;
  }
  // In Cairn and its kin, Strength is the body's own HP.
  if (family === "odd") return Math.max(0, Math.round((hp + (strength ?? 10) - 12) / 2));
  warn("levelFromHp", { hp });
  return Math.round(hp / 4);
}

function defenseOf({ acAscending, acDescending, armor }: Reading): number {
  const ac = acAscending ?? (acDescending === null ? null : 19 - acDescending);
  if (ac !== null) return 1 + AC_STEPS.filter((step) => ac >= step).length;
  if (armor === null) return 1;
  return typeof armor === "number" ? armor + 1 : ARMOR_DEFENSE[armor];
}

function moraleOf({ morale }: Reading, warn: Warn): number | null {
  if (morale === null) return null;
  if (morale <= 12) return limited("morale", morale, warn);
  // AD&D rolls morale against 20, and OSRIC against 100.
  return limited("morale", Math.round((morale * 12) / (morale <= 20 ? 20 : 100)), warn);
}

/** Applies the conversion table, and says what it had to assume. */
export function toMonster(reading: Reading): { monster: ConvertedMonster; warnings: Warning[] } {
  const { warnings, warn } = collectWarnings();
  if (reading.name === null) warn("nameMissing");
  const level = limited("level", levelOf(reading, warn), warn);
  const { singular: name, size, speed, moves, tags, defenses } = reading;
  const monster = {
    name,
    picture: pictureFor(name),
    level,
    hp: monsterHp(level),
    defense: defenseOf(reading),
    morale: moraleOf(reading, warn),
    size,
    speed,
    moves,
    appearing: reading.appearing ?? String(reading.count ?? ""),
    tags,
    attacks: convertAttacks(reading, level, warn),
    powers: convertTricks(reading, level),
    defenses,
  };
  for (const { name, attacks, doubt } of reading.tricks) {
    const carriers = attacks.map((place) => monster.attacks[place]?.name ?? place + 1).join(", ");
    if (doubt) warn(doubt, { name: capitalized(name), attacks: carriers });
  }
  return { monster, warnings };
}
