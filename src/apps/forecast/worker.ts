import { defineCondition, type ConditionRule } from "../../rules/condition-table.ts";
import { FIGHTS, type Encounter } from "../../rules/forecast/encounter.ts";
import { Forecaster } from "../../rules/forecast/index.ts";

export interface ForecastJob {
  encounter: Encounter;
  seed: number;
  /** The usual number, if left out. */
  fights?: number;
}

/** A worker has a table of conditions of its own, which knows nothing of those that modules have added. */
export interface Posted extends ForecastJob {
  conditions: [key: string, rule: ConditionRule][];
}

const BATCH = 10;
const REPORT_EVERY_MS = 200;

addEventListener("message", ({ data }: MessageEvent<Posted>) => {
  for (const [key, rule] of data.conditions) defineCondition(key, rule);
  const forecaster = new Forecaster(data.encounter, data.seed);
  let reportedAt = performance.now();
  for (let left = data.fights ?? FIGHTS; left > 0; left -= BATCH) {
    forecaster.play(Math.min(BATCH, left));
    if (left > BATCH && performance.now() - reportedAt < REPORT_EVERY_MS) continue;
    postMessage(forecaster.forecast);
    reportedAt = performance.now();
  }
});
