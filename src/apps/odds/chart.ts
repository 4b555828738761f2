import { percent, t } from "../../i18n.ts";
import { sum } from "../../rules/dice.ts";
import { meanText, type Cell } from "./comparison.ts";

const MOST_BARS = 40;
const FEWEST_BARS = 10;
const MOST_TICKS = 20;

/** A bar chart for each row, all to one scale. No damage is a figure beside it, as its bar would dwarf the rest. */
export function chartOf(rows: readonly { name: string; cell: Cell }[]): object {
  const most = Math.max(FEWEST_BARS, ...rows.flatMap(({ cell }) => [...cell.odds.distribution.keys()]));
  const width = Math.ceil(most / MOST_BARS);
  const spans = Array.from({ length: Math.ceil(most / width) }, (_, bar) => ({
    from: bar * width + 1,
    to: (bar + 1) * width,
  }));
  const chances = rows.map(({ cell }) =>
    spans.map(({ from, to }) =>
      sum(
        [...cell.odds.distribution].map(([damage, chance]) => (damage >= from && damage <= to ? chance : 0)),
      ),
    ),
  );
  const likeliest = Math.max(...chances.flat());
  const tickEvery = Math.ceil(spans.length / MOST_TICKS) * (width > 1 ? 2 : 1);

  const series = rows.map(({ name, cell: { odds, futility } }, row) => {
    const bars = spans.map(({ from, to }, bar) => {
      const chance = chances[row]?.[bar] ?? 0;
      const hint = t("Odds.bar", { damage: from === to ? from : `${from}–${to}`, chance: percent(chance) });
      return { height: chance && (100 * chance) / likeliest, hint: chance ? hint : "" };
    });
    return {
      name,
      futility,
      bars,
      spoken: futility || bars.flatMap(({ hint }) => hint || []).join("; "),
      nothing: percent(odds.distribution.get(0) ?? 0),
      mean: meanText(odds.meanDamage),
      // A bar's amount is at its middle.
      meanAt: Math.max(0, (100 * (odds.meanDamage - 0.5)) / (spans.length * width)),
    };
  });
  return { series, ticks: spans.map(({ to }, bar) => ((bar + 1) % tickEvery ? "" : to)) };
}
