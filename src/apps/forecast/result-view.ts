import { decimal, percent, t } from "../../i18n.ts";
import { isAbleToFight, MAX_ROUNDS } from "../../rules/forecast/encounter.ts";
import type { Estimate } from "../../rules/forecast/estimate.ts";
import type { Forecast } from "../../rules/forecast/index.ts";
import { hpChart, roundsChart } from "./charts.ts";
import type { RosterRow } from "./roster.ts";

/** The least chance to win that earns each verdict. */
const VERDICTS = [
  { key: "likely", least: 0.9, tone: "good" },
  { key: "favored", least: 0.65, tone: "good" },
  { key: "even", least: 0.35, tone: "warn" },
  { key: "against", least: 0.1, tone: "bad" },
] as const;

function verdictOf({ win, stalemate, anyDown }: Forecast): { key: string; tone: string } {
  if (stalemate.value >= 0.5) return { key: "stalemate", tone: "plain" };
  if (win.value >= 0.98 && anyDown.value < 0.1) return { key: "easy", tone: "good" };
  return VERDICTS.find(({ least }) => win.value >= least) ?? { key: "deadly", tone: "bad" };
}

/** Rounded up, so that a small margin never reads as none. */
function marginOf(margin: number): string {
  return (Math.ceil(margin * 10) / 10).toLocaleString(game.i18n.lang, { minimumFractionDigits: 1 });
}

function withMargin({ value, margin }: Estimate): { value: string; margin: string } {
  return { value: decimal(value), margin: marginOf(margin) };
}

function endingsOf({ win, rout, stalemate, loss }: Forecast): object[] {
  const chances = {
    win: win.value - rout.value,
    rout: rout.value,
    stalemate: stalemate.value,
    loss: loss.value,
  };
  return Object.entries(chances)
    .filter(([, chance]) => chance > 0)
    .map(([key, chance]) => ({
      key,
      label: t(`Forecast.Ending.${key}`),
      chance: percent(chance),
      share: chance * 100,
    }));
}

function memberViews({ groups }: Forecast, rows: readonly RosterRow[]): object[] {
  return rows.flatMap((row, index) => {
    const group = groups[index];
    if (!group || row.side !== "party" || !isAbleToFight(row)) return [];
    return {
      id: row.id,
      name: row.count > 1 ? t("Forecast.each", { name: row.name, count: row.count }) : row.name,
      down: percent(group.down.value),
      margin: marginOf(group.down.margin * 100),
      share: group.down.value * 100,
      hpLost: t("Forecast.hpOf", { hp: decimal(group.hpLost), max: row.hp }),
    };
  });
}

/** `rows` are those that the forecast was made for. */
export function resultView(forecast: Forecast, rows: readonly RosterRow[]): object {
  const { win, stalemate, anyDown, rounds, roundChances, hpLost, partyHp } = forecast;
  const { key, tone } = verdictOf(forecast);
  return {
    tone,
    verdict: t(`Forecast.Verdict.${key}`),
    win: percent(win.value),
    margin: t("Forecast.margin", { margin: marginOf(win.margin * 100) }),
    story: t("Forecast.anyDown", { chance: percent(anyDown.value) }),
    stalemate: stalemate.value > 0 && t("Forecast.stalemateMeans", { rounds: MAX_ROUNDS }),
    endings: endingsOf(forecast),
    party: memberViews(forecast, rows),
    rounds: roundChances.length > 0 && {
      ...roundsChart(roundChances),
      title: t("Forecast.Chart.rounds"),
      mean: t("Forecast.Chart.meanRounds", withMargin(rounds)),
    },
    hp: {
      ...hpChart(forecast.hpLostChances),
      title: t("Forecast.Chart.hp"),
      mean: t("Forecast.Chart.meanHp", { ...withMargin(hpLost), total: partyHp }),
      ends: [t("Forecast.Chart.none"), t("Forecast.Chart.half"), t("Forecast.Chart.all")],
    },
  };
}
