import { multipliersOf, NO_SITUATION, RULESETS } from "../attack.ts";
import type { Condition } from "../condition-table.ts";
import { fullDefense, type Defender, type Protection } from "../defense.ts";
import { total } from "../explained.ts";
import type { Parrier } from "../parry.ts";
import type { Attack, RulesetId } from "../rulesets/ruleset.ts";
import { strikeOf, type Strike } from "../strike.ts";
import { AttackTable } from "./attack-table.ts";
import type { Profile } from "./encounter.ts";
import type { Duel, Plan } from "./matchups.ts";

/** The conditions that come and go in a fight, each as one bit. */
export const MARKS = { guarding: 1, dazed: 2, wounded: 4 } as const satisfies Partial<
  Record<Condition, number>
>;

/** One attack of a routine. */
export interface Arm {
  strike: Strike;
  count: number;
  /** By the id of the target's form. */
  duels: (Duel | undefined)[];
}

/** A kind of creature under one set of conditions, with all that has been worked out for it. */
export interface Form {
  id: number;
  profile: Profile;
  routines: readonly (readonly Arm[])[];
  protection: Protection;
  parrier: Parrier;
  /** By the id of the target's form. */
  plans: (Plan | undefined)[];
  /** The same kind's forms, by their marks. */
  kin: (Form | undefined)[];
}

/** The same for attacks that must have the same outcomes. A hundred kinds of monster come to a handful of these. */
function likeness(attack: Attack): string {
  const { harms: _harms, ...numbers } = attack.strike;
  const defenses = attack.defenders.map(({ defense, exposed, elusive, dodge, parry, bands, otherDr }) =>
    RULESETS[attack.ruleset].activeDefense
      ? [exposed, elusive, parry ?? dodge, bands.map(({ edge, dr }) => [edge, dr]), total(otherDr).value]
      : [exposed, elusive, defense],
  );
  return JSON.stringify([Object.values(numbers), defenses, multipliersOf(attack)]);
}

/** Keeps one copy of each form and each table, however many creatures share it. */
export class Catalogue {
  readonly ruleset: RulesetId;
  readonly #kinds = new Map<string, Form>();
  readonly #tables = new Map<string, AttackTable>();
  #forms = 0;

  constructor(ruleset: RulesetId) {
    this.ruleset = ruleset;
  }

  freshForm(profile: Profile): Form {
    const key = JSON.stringify(profile);
    const form = this.#kinds.get(key) ?? this.#makeForm(profile, [], 0);
    this.#kinds.set(key, form);
    return form;
  }

  marked({ profile, kin }: Form, marks: number): Form {
    return kin[marks] ?? this.#makeForm(profile, kin, marks);
  }

  table(strike: Strike, defenders: readonly Defender[]): AttackTable {
    const attack = { ruleset: this.ruleset, strike, defenders, situation: NO_SITUATION };
    const key = likeness(attack);
    const table = this.#tables.get(key) ?? new AttackTable(attack);
    this.#tables.set(key, table);
    return table;
  }

  #makeForm(profile: Profile, kin: Form["kin"], marks: number): Form {
    const gained = Object.entries(MARKS).flatMap(([condition, bit]) => (marks & bit ? condition : []));
    const conditions = new Set([...profile.conditions, ...gained]);
    const wielder = { ...profile.wielder, conditions };
    // No maneuver is played, so a maneuver die that can't be swapped in would only multiply the table.
    if (RULESETS[this.ruleset].activeDefense) wielder.maneuverDie = 0;
    const defense = fullDefense(profile.armorDefense, conditions, profile.defenseBonus).value;
    return (kin[marks] = {
      id: this.#forms++,
      profile,
      routines: profile.routines.map((routine) =>
        routine.map(({ weapon, count }) => ({ strike: strikeOf(wielder, weapon), count, duels: [] })),
      ),
      protection: { ...profile.protection, defense, conditions },
      parrier: { ...profile.parrier, features: new Set(profile.features), conditions },
      plans: [],
      kin,
    });
  }
}
