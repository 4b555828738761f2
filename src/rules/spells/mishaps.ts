import type { Power } from "../powers/power.ts";
import { readPower } from "../powers/read-power.ts";

/**
 * What each face of the Spell Mishaps table does to the caster by the rules. The rest is for the GM to rule on.
 * None rolls dice, so that undoing a card and applying it again is no reroll.
 */
const EFFECTS: readonly object[][] = [
  [{ kind: "damage", formula: "2", type: "fire" }],
  [{ kind: "condition", condition: "prone" }],
  [{ kind: "condition", condition: "dazed" }],
  [{ kind: "condition", condition: "blind", until: "rounds", count: 2 }],
  [{ kind: "lights" }],
  [{ kind: "condition", condition: "rooted", until: "rounds", count: 3 }],
  [{ kind: "drain", what: "str", formula: "2" }],
  [{ kind: "gear", action: "break", what: "ration" }],
  [{ kind: "condition", condition: "asleep", until: "rounds", count: 1 }],
  [],
  [],
  [],
];

export const MISHAP_DIE = EFFECTS.length;

/** Null for one that only the fiction knows. */
export function mishapPower(face: number, name: string): Power | null {
  const effects = EFFECTS[face - 1];
  return effects?.length ? readPower({ to: "self", effects }, name) : null;
}
