import type { ItemOf } from "../../data/guards.ts";
import { decimal, percent, t } from "../../i18n.ts";
import { armorBands } from "../../rules/coverage.ts";
import { plainDefender, USUAL_DEFENSES, type Defender } from "../../rules/defense.ts";
import type { Odds } from "../../rules/odds.ts";
import {
  futilityOf,
  maneuverChance,
  maneuverOdds,
  overallOdds,
  usualDefender,
} from "../../rules/overall-odds.ts";
import { RESIST_DICE } from "../../rules/resisting.ts";
import type { Attack } from "../../rules/rulesets/ruleset.ts";
import type { Contender } from "./rows.ts";

export const MEASURES = ["damage", "hit", "maneuver"] as const;
export const SWITCHES = ["twoTargets", "bonus", "penalty", "resistsWell"] as const;

/** The settings that apply to every row of the comparison. */
export interface ComparisonSettings {
  measure: (typeof MEASURES)[number];
  switches: Set<string>;
  dodge: number;
  /** The last column's armor. */
  armor: ItemOf<"armor"> | undefined;
}

export interface Cell {
  odds: Odds;
  /** Null where there is nothing to measure. */
  value: number | null;
  text: string;
  /** Says so when the attack is no use at all. */
  futility: string;
}

const MOST_REMEMBERED = 500;

/** Caches results, since most cells stay the same when one row or the measure changes. */
function remembering<Found>(count: (attack: Attack) => Found): (attack: Attack) => Found {
  const remembered = new Map<string, { found: Found }>();
  return (attack) => {
    const key = JSON.stringify(attack);
    if (remembered.size > MOST_REMEMBERED) remembered.clear();
    const known = remembered.get(key) ?? { found: count(attack) };
    remembered.set(key, known);
    return known.found;
  };
}

const recallOverallOdds = remembering(overallOdds);
const recallManeuverOdds = remembering(maneuverOdds);

function defendersOf({ dodge, armor }: ComparisonSettings, harms: readonly string[]): Defender[] {
  const usual = USUAL_DEFENSES.map((defense) => usualDefender(defense, dodge));
  if (!armor) return usual;
  const { defense, dr, drVersus, coverage } = armor.system;
  return [
    ...usual,
    plainDefender({ defense, dodge, bands: armorBands([{ name: "", dr, drVersus, coverage }], harms) }),
  ];
}

function valueOf(attack: Attack, odds: Odds, { measure, switches }: ComparisonSettings): number | null {
  if (measure !== "maneuver") return measure === "hit" ? odds.hitChance : odds.meanDamage;
  const named =
    attack.defenders.length === 1 && attack.strike.maneuverDie ? odds : recallManeuverOdds(attack);
  return named && maneuverChance(named, switches.has("resistsWell") ? RESIST_DICE.good : RESIST_DICE.usual);
}

/** Formats a mean, never rounding a small one down to 0. */
export function meanText(mean: number): string {
  if (mean > 0 && mean < 0.1) return t("Odds.under", { amount: decimal(0.1) });
  return mean.toLocaleString(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function strikesTwo({ strike }: Contender, { switches }: ComparisonSettings): boolean {
  return switches.has("twoTargets") && strike.extraAttacks;
}

/** One row of the heat table. */
export function cellsOf(contender: Contender, terms: ComparisonSettings): Cell[] {
  const { strike, row } = contender;
  const situation = { bonus: terms.switches.has("bonus"), penalty: terms.switches.has("penalty") };
  return defendersOf(terms, strike.harms).map((defender) => {
    const defenders = strikesTwo(contender, terms) ? [defender, defender] : [defender];
    const attack = { ruleset: row.ruleset, strike, defenders, situation };
    const odds = recallOverallOdds(attack);
    const value = valueOf(attack, odds, terms);
    const futility = futilityOf(odds);
    const written = terms.measure === "damage" ? meanText : percent;
    return {
      odds,
      value,
      text: value === null ? "–" : written(value),
      futility: futility ? t(`Odds.${futility}`) : "",
    };
  });
}
