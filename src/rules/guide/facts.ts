import { includesWord } from "../coverage.ts";
import type { Power } from "../powers/power.ts";
import type { Weakness } from "../weakness.ts";

/** One thing that can be known of a kind of monster. */
export type MonsterFact =
  /** Its words and its clue are there only when the GM has revealed it. */
  | { kind: "weakness"; rule: Weakness; text: string; clue: string }
  | { kind: "defense"; rule: Weakness }
  /** A blow of these kinds did this share of its damage, and nobody knows yet what would do more. */
  | { kind: "shrug"; harms: readonly string[]; multiplier: number }
  /** `armor` names the piece that has it; blank for the creature's own. */
  | { kind: "dr"; armor: string; type: string; dr: number }
  | { kind: "immune" | "resistsWell"; threat: string }
  | { kind: "power"; power: Power };

/** A hard lock, or a defense against all but a few things. */
export function hasKey({ stopsOthers, allBut }: Weakness): boolean {
  return stopsOthers || Boolean(allBut);
}

/** What these facts say of a blow with these damage types and tags. */
export function believedWeaknesses(facts: readonly MonsterFact[], harms: readonly string[]): Weakness[] {
  return facts.flatMap((fact) => {
    if ("rule" in fact) return fact.rule;
    // A blow that was shrugged off predicts only blows with no new tag: plain steel says nothing about silver.
    if (fact.kind !== "shrug" || !harms.every((harm) => includesWord(fact.harms, harm))) return [];
    return { multiplier: fact.multiplier, tags: harms, circumstance: "", stopsOthers: false };
  });
}

export function believedThreats(facts: readonly MonsterFact[], kind: "immune" | "resistsWell"): string[] {
  return facts.flatMap((fact) => (fact.kind === kind ? fact.threat : []));
}

export function believedDr(facts: readonly MonsterFact[], armor = ""): { type: string; dr: number }[] {
  return facts.flatMap((fact) => (fact.kind === "dr" && fact.armor === armor ? fact : []));
}
