import type { Monster } from "../../data/guards.ts";
import { monsterHp } from "../../rules/creature.ts";
import { searchable } from "../common/text.ts";

interface Sorted {
  kinds?: readonly string[];
  text?: string;
}

export interface StoredItem {
  name: string;
  type: string;
  sort?: number;
  /** An index leaves this out. */
  system?: Record<"penetration" | "damageDie" | "flatDamage" | "count" | "routine", number> & {
    formula: string;
  };
}

/** A monster as a pack's index holds it. No model has cleaned it, so anything may be missing. */
export interface StoredMonster {
  name: string;
  img?: string | null;
  system?: {
    level?: number;
    defense?: number;
    morale?: number;
    size?: string;
    hp?: { max?: number };
    bonuses?: { hp?: number; defense?: number };
    concept?: string;
    powers?: string;
    weaknesses?: readonly { kind?: string; text?: string }[];
    environment?: Sorted;
    dungeon?: Sorted;
    threats?: Sorted;
  };
  items?: readonly StoredItem[];
}

const SYSTEM_FIELDS = ["level", "defense", "morale", "size", "hp.max", "bonuses.hp", "bonuses.defense"];
const CHECKLIST_FIELDS = ["concept", "powers", "weaknesses", "environment", "dungeon", "threats"];
export const INDEX_FIELDS = [...SYSTEM_FIELDS, ...CHECKLIST_FIELDS]
  .map((path) => `system.${path}`)
  .concat("items");

export const FACETS = ["size", "environment", "weakness", "threat", "dungeon"] as const;
export type Facet = (typeof FACETS)[number];

export interface Facts {
  level: number;
  hp: number;
  defense: number;
  concept: string;
  kinds: Record<Facet, readonly string[]>;
  stored: StoredMonster;
  /** Once its document is loaded. */
  monster?: Monster;
}

export interface BestiaryEntry {
  uuid: string;
  name: string;
  img: string;
  /** A pack's id, or `WORLD`. */
  source: string;
  /** The name, and the name with the concept, as a search sees them. */
  nameWords: string;
  allWords: string;
  /** Null under Limited access, so that no search, filter or sort can give anything away. */
  facts: Facts | null;
}

export const WORLD = "world";

export function itemsOf({ items = [] }: StoredMonster, type: string): StoredItem[] {
  return items.filter((item) => item.type === type);
}

/** An index holds nothing derived, so these are worked out as an actor would, short of its gear and effects. */
export function numbersByRules(stored: StoredMonster, hpPerLevel: number): Pick<Facts, "hp" | "defense"> {
  const { level = 1, defense = 1, hp, bonuses } = stored.system ?? {};
  return {
    hp: Math.max(1, (hp?.max || monsterHp(level, hpPerLevel)) + (bonuses?.hp ?? 0)),
    defense: Math.max(1, defense + (bonuses?.defense ?? 0)),
  };
}

export function factsOf(stored: StoredMonster, { hp, defense }: Pick<Facts, "hp" | "defense">): Facts {
  const { level = 1, size = "medium", concept = "", weaknesses = [], ...checklist } = stored.system ?? {};
  const kinds = {
    size: [size],
    environment: checklist.environment?.kinds ?? [],
    weakness: weaknesses.map(({ kind = "versatile" }) => kind),
    threat: checklist.threats?.kinds ?? [],
    dungeon: checklist.dungeon?.kinds ?? [],
  };
  return { level, hp, defense, concept, kinds, stored };
}

export function entryOf(listing: Omit<BestiaryEntry, "nameWords" | "allWords">): BestiaryEntry {
  const nameWords = searchable(listing.name);
  return { ...listing, nameWords, allWords: `${nameWords} ${searchable(listing.facts?.concept ?? "")}` };
}
