export interface ForecastOptions {
  /** Actors to put in, by UUID. Naming one twice puts in two of it. */
  add?: readonly string[];
}

/** Opens the forecast, which is loaded only now. */
export async function openForecast(options: ForecastOptions = {}): Promise<void> {
  const { showForecast } = await import("./forecast-window.ts");
  await showForecast(options);
}
