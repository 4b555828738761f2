import { NO_SITUATION } from "../attack.ts";
import { includesWord } from "../coverage.ts";
import { defenderAgainst, type Defender } from "../defense.ts";
import { sum } from "../dice.ts";
import type { HeldPower } from "../fight/held-power.ts";
import { PARRY_DIE, parryOption, type Parrier, type ParryPool } from "../parry.ts";
import { situationOf } from "../rulesets/ruleset.ts";
import type { Strike } from "../strike.ts";
import type { AttackTable } from "./attack-table.ts";
import type { Catalogue } from "./catalogue.ts";
import type { ReadyWeapon, StatLine, ReadyRoutine, Parries, Duel } from "./stat-line.ts";
import { harmOfPower } from "./harm.ts";

// What one stat line can do to another, worked out once for each pair.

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

function parriesOf(
  catalogue: Catalogue,
  strike: Strike,
  target: StatLine,
  defender: Defender,
): Parries | null {
  const { stance } = target.profile;
  if (!catalogue.activeDefense || stance === "dodge") return null;
  const { perRound, bonus } = parryAllowance(target.parrier, strike.ranged);
  if (perRound === 0) return null;
  const tables = Array.from({ length: PARRY_DIE }, (_, face) =>
    catalogue.table(strike, [{ ...defender, parry: face + 1 + bonus }]),
  );
  // A touch has no damage to go by.
  const danger = (table: AttackTable): number => (strike.harmless ? table.chanceOfHits(1) : table.meanDamage);
  const isSafer = (): boolean =>
    sum(tables.map(danger)) / PARRY_DIE < danger(catalogue.table(strike, [defender]));
  return stance === "parry" || isSafer() ? { perRound, tables } : null;
}

/** Whether a power would follow a hit on the target itself, as far as can be told before the dice. */
function wouldFollow(
  { power: { to, when } }: HeldPower,
  { strike }: ReadyWeapon,
  target: StatLine,
  bonus: boolean,
): boolean {
  if (to === "self" || to === "allies" || to === "grappled" || when.ask || (when.bonus && !bonus))
    return false;
  if (when.range && strike.ranged !== (when.range === "missile")) return false;
  if (when.with.length > 0 && !when.with.some((harm) => includesWord(strike.harms, harm))) return false;
  const own = [...target.profile.traits.tags, ...target.conditions];
  if (own.some((word) => includesWord(when.targetLacks, word))) return false;
  if (when.targetLacks.some((word) => includesWord(own, word))) return false;
  return when.targetHas.length === 0 || own.some((word) => includesWord(when.targetHas, word));
}

/** The chance that a power follows a hit that has hits enough. One that needs several attacks is shared among them. */
export function chanceToFollow({ power: { when } }: HeldPower, table: AttackTable): number {
  const others = when.attacks > 1 ? table.chanceOfHits(1) ** (when.attacks - 1) / when.attacks : 1;
  return others * (when.chance ? when.chance / 6 : 1);
}

function makeDuel(catalogue: Catalogue, attacker: StatLine, readied: ReadyWeapon, target: StatLine): Duel {
  const { strike } = readied;
  // Laying out armor is dear, and only where defenders parry does it count.
  const { protection } = target;
  const defender = defenderAgainst(protection, strike, catalogue.activeDefense ? protection.armor : []);
  const { bonus } = situationOf({ situation: NO_SITUATION, strike }, defender);
  const table = catalogue.table(strike, [defender]);
  const riders = readied.riders.filter((held) => wouldFollow(held, readied, target, bonus));
  const ridersHarm = sum(
    riders.map(
      (held) =>
        table.chanceOfHits(Math.max(1, held.power.when.hits)) *
        chanceToFollow(held, table) *
        harmOfPower(attacker, held, target, strike.harms),
    ),
  );
  const parries = parriesOf(catalogue, strike, target, defender);
  const canHarm = ridersHarm > 0 || table.canHurt;
  return (readied.duels[target.id] = {
    defender,
    bonus,
    table,
    parries,
    riders,
    ridersHarm,
    canHarm,
    pairs: [],
  });
}

export function duelOf(
  catalogue: Catalogue,
  attacker: StatLine,
  readied: ReadyWeapon,
  target: StatLine,
): Duel {
  return readied.duels[target.id] ?? makeDuel(catalogue, attacker, readied, target);
}

/** The table for one roll at two targets, or null when it would deal less than striking only the first. */
export function pairOf(
  catalogue: Catalogue,
  attacker: StatLine,
  readied: ReadyWeapon,
  first: StatLine,
  second: StatLine,
): AttackTable | null {
  const duel = duelOf(catalogue, attacker, readied, first);
  const known = duel.pairs[second.id];
  if (known !== undefined) return known;
  const both = catalogue.table(readied.strike, [
    duel.defender,
    duelOf(catalogue, attacker, readied, second).defender,
  ]);
  return (duel.pairs[second.id] = both.meanDamage > duel.table.meanDamage ? both : null);
}

/** The mean harm of all its attacks, with the powers that follow them. */
export function harmOfRoutine(
  catalogue: Catalogue,
  attacker: StatLine,
  routine: ReadyRoutine,
  target: StatLine,
): number {
  let harm = 0;
  for (const readied of routine) {
    const { table, ridersHarm } = duelOf(catalogue, attacker, readied, target);
    harm += readied.count * (table.meanDamage + ridersHarm);
  }
  return harm;
}

function rankRoutines(catalogue: Catalogue, attacker: StatLine, target: StatLine): ReadyRoutine[] {
  const harmOf = (routine: ReadyRoutine): number => harmOfRoutine(catalogue, attacker, routine, target);
  return attacker.routines
    .filter((routine) => routine.some((readied) => duelOf(catalogue, attacker, readied, target).canHarm))
    .sort((a, b) => harmOf(b) - harmOf(a));
}

/** The routines that can harm the target, the most harmful first. */
export function routinesAgainst(
  catalogue: Catalogue,
  attacker: StatLine,
  target: StatLine,
): readonly ReadyRoutine[] {
  return (attacker.rankedRoutines[target.id] ??= rankRoutines(catalogue, attacker, target));
}

export function harmOfUse(owner: StatLine, held: HeldPower, target: StatLine): number {
  const known = owner.harms[held.slot] ?? [];
  return (known[target.id] ??= harmOfPower(owner, held, target));
}
