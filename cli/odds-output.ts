import { RULESETS } from "../src/rules/attack.ts";
import type { Odds } from "../src/rules/odds.ts";
import { futilityOf, maneuverChance, maneuverOdds, overallOdds } from "../src/rules/overall-odds.ts";
import { RESIST_DICE } from "../src/rules/resisting.ts";
import type { Attack } from "../src/rules/rulesets/ruleset.ts";

const LONGEST_BAR = 40;
const FUTILE = { cannotHit: "can't hit at all", cannotHurt: "can't do any damage at all" };

/** What `--json` prints. Its shape is public. */
export function jsonOf({ hitChance, meanDamage, distribution }: Odds): object {
  return { hitChance, meanDamage, distribution: Object.fromEntries(distribution) };
}

/** Rounding must not call a long shot impossible, or a near thing certain. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  return chance >= 0.9995 && chance < 1 - 1e-9 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}

function aligned(rows: string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows.map((row) => row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join("  "));
}

/** The figures for one attack, by their headings. */
function figuresOf(attack: Attack, odds: Odds): Record<string, string> {
  const { ruleset, defenders } = attack;
  const against = RULESETS[ruleset].activeDefense
    ? { Dodge: defenders[0]?.dodge }
    : { Defense: defenders[0]?.defense };
  const maneuver = maneuverOdds(attack);
  const figures = [
    ...Object.entries(against),
    [defenders.length > 1 ? "Hit either" : "Hit", percent(odds.hitChance)],
    [defenders.length > 1 ? "Mean total" : "Mean damage", odds.meanDamage.toFixed(2)],
    ...(maneuver
      ? Object.values(RESIST_DICE).map((die) => [
          `Maneuver vs d${die}`,
          percent(maneuverChance(maneuver, die)),
        ])
      : []),
  ];
  return Object.fromEntries(figures.map(([heading, figure]) => [heading, String(figure)]));
}

function chartOf({ distribution }: Odds): string[] {
  const chances = [...distribution];
  const likeliest = Math.max(...distribution.values());
  const bars = chances.map(([, chance]) => "#".repeat(Math.round((LONGEST_BAR * chance) / likeliest)));
  const rows = [["Damage", "Chance"], ...chances.map(([damage, chance]) => [`${damage}`, percent(chance)])];
  return aligned(rows).map((line, index) => `${line}  ${bars[index - 1] ?? ""}`.trimEnd());
}

/** A row for each attack. A lone attack gets its distribution too. */
export function reportOf(attacks: readonly Attack[]): string {
  const rows = attacks.map((attack) => {
    const odds = overallOdds(attack);
    return { odds, figures: figuresOf(attack, odds), futility: futilityOf(odds) };
  });
  const headings = Object.keys(rows[0]?.figures ?? {});
  const lines = aligned([headings, ...rows.map(({ figures }) => Object.values(figures))]).map(
    (line, index) => {
      const futility = rows[index - 1]?.futility;
      return futility ? `${line}  ${FUTILE[futility]}` : line;
    },
  );
  const [only, another] = rows;
  if (only && !another && !only.futility) lines.push("", ...chartOf(only.odds));
  return lines.join("\n");
}
