import { itemsOfType } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { packedUuid } from "../../packed.ts";
import { drawEncounter } from "../../play/exploring/encounter.ts";
import { SECONDS } from "../../rules/ends.ts";
import { expectSame, expectSoon, present, type Check } from "./check.ts";
import type { Stage } from "./stage.ts";

/** The stage's character is made with a class, and its first feature has to follow by itself. */
function awaitFeature({ hero }: Stage): Promise<void> {
  return expectSoon("features", () => itemsOfType(hero.actor, "feature").length, 1);
}

async function lightTorch({ hero: { actor, token } }: Stage): Promise<void> {
  const system = { kind: "torch", flame: { until: game.time.worldTime + SECONDS.turn } };
  const data = { name: t("SelfCheck.title"), type: "gear", system } as Item.CreateData;
  const [torch] = await actor.createEmbeddedDocuments("Item", [data]);
  const shines = (): boolean => present("token", token)._source.light.bright > 0;
  await expectSoon("light", shines, true);
  await torch?.delete();
  await expectSoon("light", shines, false);
}

async function drawLink(): Promise<void> {
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML("<p>[[/check str]]</p>");
  present("link", new DOMParser().parseFromString(html, "text/html").querySelector("[data-pen-link]"));
}

async function drawFromTable(): Promise<void> {
  const drawn = await drawEncounter(packedUuid("encounters/dungeon", "RollTable"));
  present("encounter", drawn?.results[0]);
}

/** Foundry migrates a packed scene as it loads it, and leaves out any token that it then finds invalid. */
async function loadDelve(): Promise<void> {
  const found: unknown = await fromUuid(packedUuid("scenes/onions", "Scene"));
  const { tokens } = present("scene", found instanceof Scene ? found : null);
  present("token", tokens.contents[0]);
  expectSame("invalidTokens", tokens.invalidDocumentIds.size, 0);
}

export function campaignChecks(stage: () => Stage): Check[] {
  return [
    { name: t("SelfCheck.features"), run: () => awaitFeature(stage()) },
    { name: t("SelfCheck.torch"), run: () => lightTorch(stage()) },
    { name: t("SelfCheck.links"), run: drawLink },
    { name: t("SelfCheck.encounters"), run: drawFromTable },
    { name: t("SelfCheck.delve"), run: loadDelve },
  ];
}
