import type { ForecastOptions } from "./open.ts";

export async function showForecast(_options: ForecastOptions): Promise<void> {
  throw new Error("The forecast has no window yet.");
}
