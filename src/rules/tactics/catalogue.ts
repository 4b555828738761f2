import { multipliersOf, NO_SITUATION, RULESETS } from "../attack.ts";
import type { Cause } from "../causes.ts";
import type { Defender } from "../defense.ts";
import { total } from "../explained.ts";
import { holdPowers } from "../fight/held-power.ts";
import { edge, type Attack, type RulesetId } from "../rulesets/ruleset.ts";
import type { Strike } from "../strike.ts";
import { AttackTable } from "./attack-table.ts";
import {
  afterCause,
  afterLoss,
  FRESH,
  makeStatLine,
  type StatLine,
  type CreatureKind,
  type State,
} from "./stat-line.ts";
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

/** Keeps one copy of each stat line and each table, however many creatures share it. */
export class Catalogue {
  readonly ruleset: RulesetId;
  /** Whether defenders dodge or parry. */
  readonly activeDefense: boolean;
  readonly #kinds = new Map<string, CreatureKind>();
  readonly #tables = new Map<string, AttackTable>();
  #statLines = 0;

  constructor(ruleset: RulesetId) {
    this.ruleset = ruleset;
    this.activeDefense = RULESETS[ruleset].activeDefense;
  }

  freshStatLine(profile: Profile): StatLine {
    const key = JSON.stringify(profile);
    const kind = this.#kinds.get(key) ?? {
      profile,
      powers: holdPowers(profile.traits.powers),
      aids: profile.traits.powers.map(({ power }) => isAid(power)),
      statLines: new Map(),
      offenses: new Map(),
    };
    this.#kinds.set(key, kind);
    return this.#statLineOf(kind, FRESH);
  }

  withCause(statLine: StatLine, cause: Cause): StatLine {
    const { condition, what, amount } = cause;
    const steps = statLine.steps.get(what || condition);
    if (steps)
      for (const step of steps)
        if (step.condition === condition && step.amount === amount) return step.statLine;
    return this.#learn(statLine, cause);
  }

  /** `place` is the gear's among its belongings. */
  without(statLine: StatLine, place: number): StatLine {
    const { kind, state, losses } = statLine;
    return (losses[place] ??= this.#statLineOf(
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

  #learn({ kind, state, steps }: StatLine, cause: Cause): StatLine {
    const { condition, what, amount } = cause;
    const statLine = this.#statLineOf(kind, afterCause(state, cause));
    const key = what || condition;
    steps.set(key, [...(steps.get(key) ?? []), { condition, amount, statLine }]);
    return statLine;
  }

  #statLineOf(kind: CreatureKind, state: State): StatLine {
    const key = JSON.stringify([
      state.conditions,
      Object.entries(state.bonuses).map(String).sort(),
      state.lost,
    ]);
    const statLine = kind.statLines.get(key) ?? makeStatLine(this.#statLines++, kind, state);
    kind.statLines.set(key, statLine);
    return statLine;
  }
}
