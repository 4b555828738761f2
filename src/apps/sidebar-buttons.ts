import { t } from "../i18n.ts";
import { once } from "../once.ts";
import { openBestiary } from "./bestiary/open.ts";
import { isSecondClick } from "./common/input.ts";
import { ignoreHeldEnter } from "./common/keyboard.ts";
import { mayConvert, openConverter } from "./converter/open.ts";
import { mayCreateCharacter, openCreator } from "./creator/open.ts";
import { openForecast } from "./forecast/open.ts";
import { openFieldGuide } from "./guide/open.ts";
import { openParty, passDungeonTurn } from "./party/open.ts";

// A sidebar tab may render again without its header, so what was added last time can still be there.

function button(label: string, icon: string, run: () => Promise<void>): HTMLElement {
  const element = Object.assign(document.createElement("button"), { type: "button" });
  element.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
  element.append(label);
  element.addEventListener("click", (event) => {
    if (!isSecondClick(event)) void once(`sidebar ${icon}`, run);
  });
  element.addEventListener("keydown", ignoreHeldEnter);
  return element;
}

function emptyRow(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className: `${className} action-buttons flexrow` });
}

function addPartyRow(directory: HTMLElement): void {
  directory.querySelector(".pen-campaign")?.remove();
  const row = emptyRow("pen-campaign");
  if (mayCreateCharacter()) row.append(button(t("Creator.open"), "user-plus", openCreator));
  row.append(button(t("Party.open"), "people-group", openParty));
  if (game.user.isGM) row.append(button(t("Turn.label"), "hourglass-half", passDungeonTurn));
  directory.querySelector(".directory-header")?.prepend(row);
}

/** A row of its own, because Foundry's is full. */
function addBestiaryRow(directory: HTMLElement, withConverter: boolean): void {
  directory.querySelector(".pen-open-bestiary")?.remove();
  const row = emptyRow("pen-open-bestiary header-actions");
  row.append(button(t("Bestiary.title"), "dragon", openBestiary));
  if (withConverter) {
    const converter = row.appendChild(button(t("Converter.open"), "paste", openConverter));
    converter.dataset.tooltipText = t("Converter.title");
  }
  // A GM's row is full with the converter, and their bestiary has this button too.
  if (!game.user.isGM || !withConverter)
    row.append(button(t("Guide.title"), "feather-pointed", openFieldGuide));
  const actions = directory.querySelector(".header-actions");
  if (actions) actions.after(row);
  else directory.querySelector("header")?.prepend(row);
}

function addForecastButton(tracker: HTMLElement, open: () => Promise<void>): void {
  if (!game.user.isGM || tracker.querySelector(".pen-open-forecast")) return;
  const forecast = button(t("Forecast.title"), "scale-balanced", open);
  forecast.className = "pen-open-forecast";
  forecast.style.cssText = "flex: none; width: calc(100% - 16px); margin: 0 8px 8px";
  (tracker.querySelector('[data-application-part="header"]') ?? tracker).append(forecast);
}

export function registerSidebarButtons(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    addPartyRow(element);
    addBestiaryRow(element, mayConvert());
  });
  Hooks.on("renderCompendiumDirectory", (_directory, element) => addBestiaryRow(element, false));
  Hooks.on("renderCombatTracker", (tracker, element) =>
    addForecastButton(element, () => openForecast({ combat: tracker.viewed })),
  );
}
