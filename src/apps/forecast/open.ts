import { warn } from "../../notifications.ts";
import type { ForecastOptions } from "./forecast-window.ts";

/** Opens the forecast, which is loaded only now. */
export async function openForecast(options: ForecastOptions = {}): Promise<void> {
  if (!game.user.isGM) return warn("Forecast.gmOnly");
  const { showForecast } = await import("./forecast-window.ts");
  await showForecast(options);
}
