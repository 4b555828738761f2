import { CREATURE_REFERENCES, formulaProblem } from "../../rules/formula.ts";
import { MAX_SAVE_DC } from "../../rules/resisting.ts";
import type { OldPower, Source } from "./format-1.ts";

const LONGEST_TEXT = 2000;

/** Format 1's fields rounded and clamped whatever they were given. */
function within(value: unknown, most: number): number {
  return Math.min(most, Math.max(0, Math.round(Number(value)) || 0));
}

/** Powers are stored with their defaults left out. */
export function withoutBlanks(source: Source): Source {
  return Object.fromEntries(Object.entries(source).filter(([, value]) => value));
}

export function dailyUses({ uses }: OldPower): Source | undefined {
  const max = within(uses?.max, 99);
  return max ? withoutBlanks({ max, per: "day", spent: within(uses?.spent, 99) }) : undefined;
}

/** Foundry rolled a name that it didn't know as 0. Blank if it couldn't be rolled even so. */
export function rollable(formula: string): string {
  const known = formula.replaceAll(/@\{?([\w.-]+)\}?/g, (reference, name: string) =>
    CREATURE_REFERENCES.includes(name) ? reference : "0",
  );
  return formulaProblem(known, CREATURE_REFERENCES) ? "" : known;
}

/** A formula that can't be rolled as it was typed is kept as a line of text. */
export function effectsOf({ formula: given, heals, damageType, save, condition }: OldPower): Source[] {
  const typed = `${given ?? ""}`.trim();
  const formula = rollable(typed);
  const kind = heals ? { kind: "heal", raises: true } : { kind: "damage", type: damageType };
  return [
    ...(formula
      ? [withoutBlanks({ ...kind, formula, onSave: save?.damage !== "none" && save?.damage })]
      : []),
    ...(condition ? [{ kind: "condition", condition }] : []),
    ...(formula === typed ? [] : [{ kind: "text", text: typed.slice(0, LONGEST_TEXT), onSave: "full" }]),
  ];
}

/** The power that does what an old ability did, as it is stored. Empty for an ability that was only words. */
export function powerFrom(old: OldPower): Source {
  const save = withoutBlanks({ dc: within(old.save?.dc, MAX_SAVE_DC), against: old.save?.against });
  const effects = effectsOf(old);
  return withoutBlanks({
    save: Object.keys(save).length > 0 && save,
    uses: dailyUses(old),
    effects: effects.length > 0 && effects,
  });
}
