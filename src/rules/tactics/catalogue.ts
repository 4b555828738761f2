import { multipliersOf, NO_SITUATION, RULESETS } from "../attack.ts";
import type { Cause } from "../causes.ts";
import type { Defender } from "../defense.ts";
import { total } from "../explained.ts";
import { holdPowers } from "../fight/held-power.ts";
import { edge, type Attack, type RulesetId } from "../rulesets/ruleset.ts";
import type { Strike } from "../strike.ts";
import { AttackTable } from "./attack-table.ts";
import { afterCause, afterLoss, FRESH, makeForm, type Form, type Kind, type State } from "./form.ts";
import type { Profile } from "./profile.ts";
import { isAid } from "./purpose.ts";

/** The same for attacks that must have the same outcomes. A hundred kinds of monster come to a handful of these. */
function likeness(attack: Attack): string {
  const { strike, defenders } = attack;
  const { activeDefense } = RULESETS[attack.ruleset];
  const dice = activeDefense
    ? [strike.woundDice.count, strike.woundDice.size, strike.woundBonus]
    : [strike.penetration, strike.damageDie, strike.flatDamage, strike.damageBonus, strike.damageCut];
  const defenses = defenders.map((defender) => {
    const { defense, dodge, parry, bands, otherDr } = defender;
    if (!activeDefense) return `${edge(attack, defender)} ${defense}`;
    const armor = bands.map((band) => `${band.edge}:${band.dr}`).join(" ");
    return `${edge(attack, defender)} ${(parry ?? dodge) - strike.attackBonus} ${total(otherDr).value} ${armor}`;
  });
  const { maneuverDie, guardAbove, harmless, drunk } = strike;
  return [...dice, maneuverDie, guardAbove, harmless, drunk, ...defenses, ...multipliersOf(attack)].join();
}

/** Keeps one copy of each form and each table, however many creatures share it. */
export class Catalogue {
  readonly ruleset: RulesetId;
  /** Whether defenders dodge or parry. */
  readonly activeDefense: boolean;
  readonly #kinds = new Map<string, Kind>();
  readonly #tables = new Map<string, AttackTable>();
  #forms = 0;

  constructor(ruleset: RulesetId) {
    this.ruleset = ruleset;
    this.activeDefense = RULESETS[ruleset].activeDefense;
  }

  freshForm(profile: Profile): Form {
    const key = JSON.stringify(profile);
    const kind = this.#kinds.get(key) ?? {
      profile,
      powers: holdPowers(profile.traits.powers),
      aids: profile.traits.powers.map(({ power }) => isAid(power)),
      forms: new Map(),
      offenses: new Map(),
    };
    this.#kinds.set(key, kind);
    return this.#formOf(kind, FRESH);
  }

  withCause(form: Form, cause: Cause): Form {
    const { condition, what, amount } = cause;
    const steps = form.steps.get(what || condition);
    if (steps)
      for (const step of steps) if (step.condition === condition && step.amount === amount) return step.form;
    return this.#learn(form, cause);
  }

  /** `place` is the gear's among its belongings. */
  without(form: Form, place: number): Form {
    const { kind, state, losses } = form;
    return (losses[place] ??= this.#formOf(
      kind,
      afterLoss(state, kind.profile.traits.belongings[place]?.id ?? ""),
    ));
  }

  table(own: Strike, defenders: readonly Defender[]): AttackTable {
    // Where no die can be swapped, the maneuver die is rolled after a hit and would only multiply the table.
    const strike = this.activeDefense && own.maneuverDie ? { ...own, maneuverDie: 0 } : own;
    const attack = { ruleset: this.ruleset, strike, defenders, situation: NO_SITUATION };
    const key = likeness(attack);
    const table = this.#tables.get(key) ?? new AttackTable(attack);
    this.#tables.set(key, table);
    return table;
  }

  #learn({ kind, state, steps }: Form, cause: Cause): Form {
    const { condition, what, amount } = cause;
    const form = this.#formOf(kind, afterCause(state, cause));
    const key = what || condition;
    steps.set(key, [...(steps.get(key) ?? []), { condition, amount, form }]);
    return form;
  }

  #formOf(kind: Kind, state: State): Form {
    const key = JSON.stringify([
      state.conditions,
      Object.entries(state.bonuses).map(String).sort(),
      state.lost,
    ]);
    const form = kind.forms.get(key) ?? makeForm(this.#forms++, kind, state);
    kind.forms.set(key, form);
    return form;
  }
}
