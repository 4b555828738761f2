import { itemsOfType } from "../../data/guards.ts";
import { isPortable } from "../../data/item/stacks.ts";
import { t } from "../../i18n.ts";
import { packedUuid } from "../../packed.ts";
import { drawEncounter } from "../../play/exploring/encounter.ts";
import { isLoot, postLoot } from "../../play/treasure/loot-card.ts";
import { EMPTY_PILE, itemOf, lotOf } from "../../play/treasure/pile.ts";
import { deliver } from "../../play/writer/move.ts";
import { SECONDS } from "../../rules/ends.ts";
import { expectSame, expectSoon, present, type Check } from "./check.ts";
import { IDS } from "./ids.ts";
import { makeItem, type Stage } from "./stage.ts";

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

/**
 * Loot can be taken only from a card that the players can see. To avoid disturbing them, this makes the same
 * writes directly.
 */
async function takeLoot({ hero: { actor } }: Stage): Promise<void> {
  const item: unknown = await makeItem("gear");
  const lot = lotOf(present("item", isPortable(item) ? item : null), 3);
  await postLoot({ ...EMPTY_PILE, lots: [lot], table: "", fallen: [], notes: [] }, "gm", IDS.loot);
  const posted: unknown = game.messages.get(IDS.loot);
  const card = present("card", isLoot(posted) ? posted : null);
  present("card", (await card.renderHTML()).querySelector(".pen-loot"));
  const stored = present("item", itemOf(present("item", card.system.lots[0])));
  await deliver(IDS.loot, stored, actor, 2);
  expectSame("taken", itemsOfType(actor, "gear")[0]?.system.quantity, 2);
  await card.update({ system: { lots: [{ ...lot, quantity: 1 }] } });
  expectSame("lootLeft", card.system.lots[0]?.quantity, 1);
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
    { name: t("SelfCheck.loot"), run: () => takeLoot(stage()) },
    { name: t("SelfCheck.links"), run: drawLink },
    { name: t("SelfCheck.encounters"), run: drawFromTable },
    { name: t("SelfCheck.delve"), run: loadDelve },
  ];
}
