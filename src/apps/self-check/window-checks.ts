import { t } from "../../i18n.ts";
import { USUAL_TACTICS } from "../../rules/forecast/encounter.ts";
import { SIDES } from "../../rules/round.ts";
import { openBestiary } from "../bestiary/open.ts";
import { openConverter } from "../converter/open.ts";
import { openCreator } from "../creator/open.ts";
import { groupOf, worldRules } from "../forecast/group.ts";
import { openForecast } from "../forecast/open.ts";
import { Runner } from "../forecast/runner.ts";
import { openOdds } from "../odds/open.ts";
import { openParty } from "../party/open.ts";
import { expectSame, expectSoon, present, type Check } from "./check.ts";
import type { Stage } from "./stage.ts";

/** By the words of its title. `shows` is something that it has only once its content has arrived. */
const WINDOWS = {
  Bestiary: { id: "pennetra-bestiary", open: openBestiary, shows: "[name=source] option + option" },
  Converter: { id: "pennetra-converter", open: openConverter, shows: "[data-region=footer] button" },
  Creator: { id: "pennetra-creator-new", open: openCreator, shows: "[name=kit]" },
  Forecast: { id: "pennetra-forecast", open: openForecast, shows: "[data-side]" },
  Odds: { id: "pennetra-odds", open: openOdds, shows: "[data-field=weapon] option + option" },
  Party: { id: "pennetra-party", open: openParty, shows: "[data-actor-id]" },
};

/** One that the GM has open already is left open. */
async function openAndClose({ id, open, shows }: (typeof WINDOWS)[keyof typeof WINDOWS]): Promise<void> {
  const { instances } = foundry.applications;
  const wasOpen = instances.has(id);
  try {
    await open();
    present("window", instances.get(id)?.element.querySelector(shows));
  } finally {
    if (!wasOpen) await instances.get(id)?.close({ animate: false });
  }
}

/** A worker can't start when the system's files come from another address than Foundry's own. */
async function playInWorker({ hero }: Stage): Promise<void> {
  const groups = SIDES.map((side) => ({ ...groupOf(hero.actor), side, count: 1, hp: 1, causes: [] }));
  const encounter = { ...worldRules(), morale: false, tactics: USUAL_TACTICS, groups };
  const runner = new Runner();
  try {
    runner.start({ encounter, seed: 1 }, () => undefined);
    await expectSoon("worker", () => runner.state === "playing", false);
    expectSame("worker", runner.state, "idle");
  } finally {
    runner.release();
  }
}

export function windowChecks(stage: () => Stage): Check[] {
  return [
    ...Object.entries(WINDOWS).map(([words, window]) => ({
      name: t("SelfCheck.window", { name: t(`${words}.title`) }),
      run: () => openAndClose(window),
    })),
    { name: t("SelfCheck.worker"), run: () => playInWorker(stage()) },
  ];
}
