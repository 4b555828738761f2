import { warn } from "../../notifications.ts";

export interface ForecastOptions {
  /** Actors to put in, by UUID. Naming one twice puts in two of it. */
  add?: readonly string[];
  /** Its combatants take the place of whoever is in the forecast. */
  combat?: Combat.Implementation | null | undefined;
}

/** Opens the forecast, which is loaded only now. */
export async function openForecast(options: ForecastOptions = {}): Promise<void> {
  if (!game.user.isGM) return warn("Forecast.gmOnly");
  const { showForecast } = await import("./forecast-window.ts");
  await showForecast(options);
}
