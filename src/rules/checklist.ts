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
