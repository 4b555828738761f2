import { wornArmor } from "../../data/actor/loadout.ts";
import { ownedPowersOf } from "../../data/actor/traits.ts";
import type { Monster } from "../../data/guards.ts";
import type { MonsterFact } from "../../rules/guide/facts.ts";
import type { Power } from "../../rules/powers/power.ts";

/** Without what is written for the GM's eyes: its question, and the lines to rule on. */
export function powerFact(power: Power): MonsterFact {
  return {
    kind: "power",
    power: {
      ...power,
      when: { ...power.when, ask: "" },
      uses: { ...power.uses, spent: 0, spentIn: "" },
      effects: power.effects.filter(({ kind }) => kind !== "text"),
    },
  };
}

/** Its weaknesses, and all that protects it. */
export function harmFactsOf(monster: Monster): MonsterFact[] {
  const { weaknesses, defenses, drVersus, immune, resistsWell } = monster.system;
  const typedDr = [
    ...drVersus.map((typed) => ({ ...typed, armor: "" })),
    ...wornArmor(monster).flatMap(({ name, system }) =>
      system.drVersus.map((typed) => ({ ...typed, armor: name })),
    ),
  ];
  return [
    ...weaknesses.map(({ multiplier, tags, circumstance, stopsOthers, text, clue }): MonsterFact => {
      return { kind: "weakness", rule: { multiplier, tags, circumstance, stopsOthers }, text, clue };
    }),
    ...defenses
      .filter(({ tags, allBut }) => allBut || tags.length > 0)
      .map((rule): MonsterFact => ({
        kind: "defense",
        rule: { ...rule, circumstance: "", stopsOthers: false },
      })),
    ...typedDr.map((typed): MonsterFact => ({ kind: "dr", ...typed })),
    ...immune.map((threat): MonsterFact => ({ kind: "immune", threat })),
    ...resistsWell.map((threat): MonsterFact => ({ kind: "resistsWell", threat })),
  ];
}

/** All that the party could learn of it. */
export function secretsOf(monster: Monster): MonsterFact[] {
  return [...ownedPowersOf(monster).map(({ power }) => powerFact(power)), ...harmFactsOf(monster)];
}
