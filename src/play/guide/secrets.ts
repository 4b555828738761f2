import { wornArmor } from "../../data/actor/loadout.ts";
import { ownedPowersOf } from "../../data/actor/traits.ts";
import type { Monster } from "../../data/guards.ts";
import type { Fact } from "../../rules/guide/facts.ts";
import type { Power } from "../../rules/powers/power.ts";

/** Without what is written for the GM's eyes: its question, and the lines to rule on. */
export function powerFact(power: Power): Fact {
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
export function harmFactsOf(monster: Monster): Fact[] {
  const { weaknesses, defenses, drVersus, immune, resistsWell } = monster.system;
  const typedDr = [
    ...drVersus.map((typed) => ({ ...typed, armor: "" })),
    ...wornArmor(monster).flatMap(({ name, system }) =>
      system.drVersus.map((typed) => ({ ...typed, armor: name })),
    ),
  ];
  return [
    ...weaknesses.map(({ multiplier, tags, circumstance, stopsOthers, text, clue }): Fact => {
      return { kind: "weakness", rule: { multiplier, tags, circumstance, stopsOthers }, text, clue };
    }),
    ...defenses
      .filter(({ tags, allBut }) => allBut || tags.length > 0)
      .map((rule): Fact => ({ kind: "defense", rule: { ...rule, circumstance: "", stopsOthers: false } })),
    ...typedDr.map((typed): Fact => ({ kind: "dr", ...typed })),
    ...immune.map((threat): Fact => ({ kind: "immune", threat })),
    ...resistsWell.map((threat): Fact => ({ kind: "resistsWell", threat })),
  ];
}

/** All that the party could learn of it. */
export function secretsOf(monster: Monster): Fact[] {
  return [...ownedPowersOf(monster).map(({ power }) => powerFact(power)), ...harmFactsOf(monster)];
}
