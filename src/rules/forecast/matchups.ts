import { RULESETS } from "../attack.ts";
import { defenderAgainst, type Defender } from "../defense.ts";
import { sum } from "../dice.ts";
import { PARRY_DIE, parryOption, type Parrier, type ParryPool } from "../parry.ts";
import type { Strike } from "../strike.ts";
import type { AttackTable } from "./attack-table.ts";
import type { Arm, Catalogue, Form } from "./form.ts";

// The choices that a sensible combatant makes, each worked out once for a pair of forms.

export interface Parries {
  /** Infinity when they cost nothing. */
  perRound: number;
  /** One for each face of the parry die. */
  tables: readonly AttackTable[];
}

/** One attack against one form. */
export interface Duel {
  defender: Defender;
  table: AttackTable;
  /** Null when the defender dodges it. */
  parries: Parries | null;
  /** Extra Attacks, by the id of the second target's form. Null where one target is the better choice. */
  pairs: (AttackTable | null | undefined)[];
}

/** The routine that hurts a form most. It is empty when none can hurt it at all. */
export type Plan = readonly Arm[];

/** Spends a round's parries one by one, to see how many there are. Nobody gives up a bow for one. */
function parryAllowance(parrier: Parrier, ranged: boolean): { perRound: number; bonus: number } {
  const spent: ParryPool[] = [];
  let bonus = 0;
  for (;;) {
    const option = parryOption(parrier, { ranged, frontal: true }, (pool) => {
      return spent.filter((used) => used === pool).length;
    });
    if (!option.able || option.breaksBow) return { perRound: spent.length, bonus };
    bonus = option.bonus.value;
    if (!option.pool) return { perRound: Infinity, bonus };
    spent.push(option.pool);
  }
}

function parriesOf(catalogue: Catalogue, strike: Strike, target: Form, defender: Defender): Parries | null {
  const { stance } = target.profile;
  if (!RULESETS[catalogue.ruleset].activeDefense || stance === "dodge") return null;
  const { perRound, bonus } = parryAllowance(target.parrier, strike.ranged);
  if (perRound === 0) return null;
  const tables = Array.from({ length: PARRY_DIE }, (_, face) =>
    catalogue.table(strike, [{ ...defender, parry: face + 1 + bonus }]),
  );
  const isSafer = (): boolean =>
    sum(tables.map(({ meanDamage }) => meanDamage)) / PARRY_DIE <
    catalogue.table(strike, [defender]).meanDamage;
  return stance === "parry" || isSafer() ? { perRound, tables } : null;
}

function makeDuel(catalogue: Catalogue, { strike, duels }: Arm, target: Form): Duel {
  const defender = defenderAgainst(target.protection, strike);
  const parries = parriesOf(catalogue, strike, target, defender);
  return (duels[target.id] = { defender, table: catalogue.table(strike, [defender]), parries, pairs: [] });
}

export function duelOf(catalogue: Catalogue, arm: Arm, target: Form): Duel {
  return arm.duels[target.id] ?? makeDuel(catalogue, arm, target);
}

/** The table for one roll at two targets, or null when it would deal less than striking only the first. */
export function pairOf(catalogue: Catalogue, arm: Arm, first: Form, second: Form): AttackTable | null {
  const duel = duelOf(catalogue, arm, first);
  const known = duel.pairs[second.id];
  if (known !== undefined) return known;
  const both = catalogue.table(arm.strike, [duel.defender, duelOf(catalogue, arm, second).defender]);
  return (duel.pairs[second.id] = both.meanDamage > duel.table.meanDamage ? both : null);
}

function makePlan(catalogue: Catalogue, { routines }: Form, target: Form): Plan {
  const tableOf = (arm: Arm): AttackTable => duelOf(catalogue, arm, target).table;
  const meanOf = (routine: Plan): number => sum(routine.map((arm) => arm.count * tableOf(arm).meanDamage));
  const useful = routines.filter((routine) => routine.some((arm) => tableOf(arm).canHurt));
  return useful.sort((a, b) => meanOf(b) - meanOf(a))[0] ?? [];
}

export function planOf(catalogue: Catalogue, attacker: Form, target: Form): Plan {
  return (attacker.plans[target.id] ??= makePlan(catalogue, attacker, target));
}
