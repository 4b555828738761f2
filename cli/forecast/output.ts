import type { Group } from "../../src/rules/forecast/encounter.ts";
import type { Estimate } from "../../src/rules/forecast/estimate.ts";
import type { Forecast } from "../../src/rules/forecast/index.ts";
import type { Entrant } from "./world.ts";

export interface Played {
  ruleset: string;
  seed: number;
  groups: readonly (Group & Entrant)[];
  result: Forecast;
}

export function jsonOf({ ruleset, seed, groups, result }: Played): object {
  const { fights, win, loss, stalemate, rout, anyDown, rounds, hpLost, partyHp } = result;
  const estimates = Object.entries({ win, anyDown, rounds, loss, stalemate, rout, hpLost });
  return {
    ...Object.fromEntries(estimates.map(([key, { value }]) => [key, value])),
    partyHp,
    margins: Object.fromEntries(estimates.map(([key, { margin }]) => [key, margin])),
    ruleset,
    fights,
    seed,
    groups: groups.map(({ side, name, count, hp, leftOut }, index) => {
      const own = result.groups[index];
      return {
        side,
        name,
        count,
        hp,
        down: own?.down.value,
        fled: own?.fled.value,
        hpLost: own?.hpLost,
        leftOut,
      };
    }),
  };
}

function percent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

function chanceOf({ value, margin }: Estimate): string {
  return `${percent(value)} ±${(100 * margin).toFixed(1)}`;
}

/** A name from a file mustn't steer the terminal. */
function printable(text: string): string {
  return text.replaceAll(/\p{Cc}/gu, " ");
}

function columns(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join("  ")
      .trimEnd(),
  );
}

export function reportOf({ ruleset, seed, groups, result }: Played): string {
  const { fights, win, stalemate, anyDown, rounds, hpLost, partyHp } = result;
  const figures = [
    ["The party wins", chanceOf(win)],
    ...(stalemate.value > 0 ? [["Stalemate", chanceOf(stalemate)]] : []),
    ["Someone in it goes down", chanceOf(anyDown)],
    ["Rounds", stalemate.value < 1 ? rounds.value.toFixed(1) : "none is decided"],
    ["Party HP lost", `${hpLost.value.toFixed(1)} of ${partyHp}`],
  ];
  const members = groups.map(({ side, name, count, hp }, index) => {
    const own = result.groups[index];
    const fate = [
      percent(own?.down.value ?? 0),
      percent(own?.fled.value ?? 0),
      `${own?.hpLost.toFixed(1)} of ${hp}`,
    ];
    return [side, `${count} ${printable(name)}`, ...fate];
  });
  const leftOut = groups.flatMap(({ name, leftOut: things }) =>
    things.length > 0 ? printable(`  ${name}: ${things.join(" · ")}`) : [],
  );
  return [
    `${fights.toLocaleString("en")} ${fights === 1 ? "fight" : "fights"} under ${ruleset}, from seed ${seed}`,
    "",
    ...columns(figures),
    "",
    ...columns([["Side", "Who", "Down", "Flees", "HP lost"], ...members]),
    ...(leftOut.length > 0 ? ["", "Left out", ...new Set(leftOut)] : []),
  ].join("\n");
}
