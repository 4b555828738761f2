import { t, warn } from "../../i18n.ts";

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

export function registerForecast(): void {
  Hooks.on("renderCombatTracker", (tracker, html) => {
    if (!game.user.isGM || html.querySelector(".pen-open-forecast")) return;
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "pen-open-forecast",
      innerHTML: '<i class="fa-solid fa-scale-balanced" aria-hidden="true"></i>',
      onclick: () => openForecast({ combat: tracker.viewed }),
    });
    button.style.cssText = "flex: none; width: calc(100% - 16px); margin: 0 8px 8px";
    button.append(t("Forecast.title"));
    (html.querySelector('[data-application-part="header"]') ?? html).append(button);
  });
}
