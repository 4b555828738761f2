/** The vocabularies of the Monster Checklist, which the bestiary filters by. */
export const ENVIRONMENTS = [
  "dungeon",
  "cave",
  "crypt",
  "ruin",
  "forest",
  "swamp",
  "mountain",
  "desert",
  "plains",
  "water",
  "town",
] as const;

/** Best first. */
export const WEAKNESS_KINDS = ["versatile", "soft", "hard", "implied", "boon"] as const;

export const DUNGEON_ROLES = [
  "faction",
  "blocksPath",
  "lockAndKey",
  "tunnels",
  "watches",
  "talks",
  "illusions",
  "curse",
  "light",
  "rest",
  "healing",
  "magic",
  "loot",
  "senses",
] as const;

export const THREATS = [
  "scores",
  "gear",
  "time",
  "noise",
  "treasure",
  "reputation",
  "levels",
  "classAbilities",
] as const;

export const CHECKLIST_POINTS = [
  "concept",
  "powers",
  "tactics",
  "environment",
  "weaknesses",
  "endings",
  "dungeon",
  "world",
  "threats",
  "surprises",
  "rewards",
] as const;
export type ChecklistPoint = (typeof CHECKLIST_POINTS)[number];

export const TACTICS = ["motive", "role", "goal", "nerve", "movement"] as const;

const FEWEST_ORIGINS = 2;
const FEWEST_SURPRISES = 3;

interface Sorted {
  kinds: readonly string[];
  text: string;
}

/** The part of a monster's data that answers the checklist. */
export interface ChecklistEntry {
  concept: string;
  powers: string;
  tactics: Record<(typeof TACTICS)[number], string>;
  environment: Sorted;
  weaknesses: readonly { kind: string; text: string; clue: string }[];
  endings: string;
  dungeon: Sorted;
  world: { life: string; origins: readonly string[]; lead: string };
  threats: Sorted;
  surprises: readonly string[];
  rewards: string;
}

export interface ChecklistReview {
  /** The points not yet answered in full, in the checklist's order. */
  missing: ChecklistPoint[];
  /** It has weaknesses, and each can be exploited in only one way. */
  onlyHardLocks: boolean;
}

const isWritten = (text: string): boolean => text.trim() !== "";
const isSorted = ({ kinds, text }: Sorted): boolean => kinds.length > 0 && isWritten(text);

export function reviewChecklist(entry: ChecklistEntry): ChecklistReview {
  const { weaknesses, world } = entry;
  const answered: Record<ChecklistPoint, boolean> = {
    concept: isWritten(entry.concept),
    powers: isWritten(entry.powers),
    tactics: TACTICS.every((key) => isWritten(entry.tactics[key])),
    environment: isSorted(entry.environment),
    weaknesses: weaknesses.length > 0 && weaknesses.every(({ text, clue }) => [text, clue].every(isWritten)),
    endings: isWritten(entry.endings),
    dungeon: isSorted(entry.dungeon),
    world:
      [world.life, world.lead].every(isWritten) && world.origins.filter(isWritten).length >= FEWEST_ORIGINS,
    threats: isSorted(entry.threats),
    surprises: entry.surprises.filter(isWritten).length >= FEWEST_SURPRISES,
    rewards: isWritten(entry.rewards),
  };
  return {
    missing: CHECKLIST_POINTS.filter((point) => !answered[point]),
    onlyHardLocks: weaknesses.length > 0 && weaknesses.every(({ kind }) => kind === "hard"),
  };
}
