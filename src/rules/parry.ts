import { conditionThat, modifiersOf, type Conditions } from "./condition-table.ts";
import { term, total, type Explained } from "./explained.ts";

export const STANCES = ["dodge", "parry", "ask"] as const;
export type Stance = (typeof STANCES)[number];

export const PARRY_DIE = 20;

/** What a parry can be paid from, in the order that they are spent. Only `opportunity` also buys free attacks. */
export const PARRY_POOLS = ["shield", "forgone", "opportunity"] as const;
export type ParryPool = (typeof PARRY_POOLS)[number];

export interface Shield {
  name: string;
  parryBonus: number;
  extraParries: number;
  tower: boolean;
}

export interface Parrier {
  dexterityBonus: number;
  baseAttack: number;
  bonus: number;
  shield: Shield | null;
  /** The best thing to parry with among the weapons in hand. */
  holds: "melee" | "bow" | "ranged" | "nothing";
  /** What each pool holds in a fresh round. */
  pools: Record<ParryPool, number>;
  features: ReadonlySet<string>;
  conditions: Conditions;
}

export interface Incoming {
  ranged: boolean;
  /** It comes from in front of a tower shield. */
  frontal: boolean;
}

export type ParryOption =
  | { able: false; reason: string }
  | { able: true; bonus: Explained; pool: ParryPool | null; breaksBow: boolean };

/** Up to and including 90° either side. Both angles are in degrees. */
export function isFrontal(facing: number, bearing: number): boolean {
  const turn = Math.abs(facing - bearing) % 360;
  // Bearings come from trigonometry, which can leave a right angle a hair over.
  return Math.min(turn, 360 - turn) <= 90 + 1e-6;
}

export function parryPools(
  shield: Shield | null,
  forgoneAttacks: number,
  extraOpportunities: number,
): Record<ParryPool, number> {
  return {
    shield: shield && !shield.tower ? shield.extraParries : 0,
    forgone: forgoneAttacks,
    opportunity: Math.max(0, 1 + extraOpportunities),
  };
}

export function parryBonus(parrier: Parrier, shield = parrier.shield): Explained {
  return total([
    term("dex", parrier.dexterityBonus),
    term("baseAttack", parrier.baseAttack),
    term("item", shield?.parryBonus ?? 0, shield?.name),
    ...modifiersOf(parrier.conditions, "d20"),
    term("effects", parrier.bonus),
  ]);
}

function obstacle({ conditions, features, shield, holds }: Parrier, incoming: Incoming): string | undefined {
  const condition =
    conditionThat(conditions, "helpless", "out", "cannotParry") ??
    (features.has("parryUnaware") ? undefined : conditionThat(conditions, "offGuard"));
  if (condition) return condition;
  if (incoming.ranged && !features.has("parryMissiles")) return "missile";
  if (shield) return undefined;
  if (holds === "nothing") return "emptyHanded";
  return holds === "ranged" && !features.has("parryWithRanged") ? "rangedWeapon" : undefined;
}

/** Whether this attack can be parried, at what bonus and at what price. `spent` is this round's. */
export function parryOption(
  parrier: Parrier,
  incoming: Incoming,
  spent: (pool: ParryPool) => number,
): ParryOption {
  const reason = obstacle(parrier, incoming);
  if (reason) return { able: false, reason };
  const { shield } = parrier;
  if (shield?.tower && incoming.frontal && !incoming.ranged) {
    return { able: true, bonus: parryBonus(parrier), pool: null, breaksBow: false };
  }
  const pool = PARRY_POOLS.find((id) => spent(id) < parrier.pools[id]);
  if (!pool) return { able: false, reason: "noParriesLeft" };
  return {
    able: true,
    bonus: parryBonus(parrier, shield?.tower ? null : shield),
    pool,
    breaksBow: !shield && parrier.holds === "bow" && !parrier.features.has("parryWithRanged"),
  };
}
