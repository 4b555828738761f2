import { percent, t } from "../../i18n.ts";
import { sum } from "../../rules/dice.ts";

const MAX_COLUMNS = 10;
/** Fewer fit when each is labelled with a range. */
const MAX_RANGES = 6;
/** Rounds rarer than this, all together, share the last column. */
const TAIL = 0.005;

export interface Chart {
  /** The whole chart in words. */
  summary: string;
  columns: { label: string; chance: string; height: number; text: string }[];
}

interface Bin {
  label: string;
  name: string;
  chance: number;
}

function chartOf(bins: readonly Bin[]): Chart {
  const highest = Math.max(...bins.map(({ chance }) => chance));
  const columns = bins.map(({ label, name, chance }) => ({
    label,
    chance: chance >= TAIL ? percent(chance) : "",
    height: Math.round((100 * chance) / highest),
    text: t("Forecast.Chart.column", { name, chance: percent(chance) }),
  }));
  return { columns, summary: columns.map(({ text }) => text).join("; ") };
}

export function roundsChart(chances: readonly number[]): Chart {
  const common = chances.findLastIndex((_, round) => sum(chances.slice(round)) >= TAIL) + 1;
  const width = common <= MAX_COLUMNS ? 1 : Math.ceil(common / MAX_RANGES);
  const count = Math.max(1, Math.ceil(common / width));
  return chartOf(
    Array.from({ length: count }, (_, column) => {
      const [from, to] = [column * width, (column + 1) * width];
      const isOpen = column === count - 1 && chances.length > to;
      const label = isOpen ? `${from + 1}+` : width === 1 ? `${to}` : `${from + 1}–${to}`;
      const chance = sum(chances.slice(from, isOpen ? undefined : to));
      return { label, name: t("Forecast.Chart.round", { rounds: label }), chance };
    }),
  );
}

export function hpChart(chances: readonly number[]): Chart {
  return chartOf(
    chances.map((chance, band) => {
      const [from, to] = [percent(band / chances.length), percent((band + 1) / chances.length)];
      return { label: "", name: t("Forecast.Chart.band", { from, to }), chance };
    }),
  );
}
