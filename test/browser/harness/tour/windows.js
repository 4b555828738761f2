import { MARKUP } from "./disguise.js";
import { click, closeWindows, lastMessage, openFrom, sidebarTab, topWindow } from "./steps.js";

const BOG_IMP =
  "Bog Imp: AC 4, HD 2 to 4, Att 2 claws (1d4 + poison) or spear (1d6), Special: hit only by silver,";
const STAT_BLOCK = `${BOG_IMP} ${MARKUP}`;
export const PASTED = [
  BOG_IMP,
  "Bog Imp",
  "claws",
  "spear",
  "Poison",
  "poison",
  "hit only by silver",
  "silver",
  "slashing",
  "piercing",
  "Special",
];

export async function* welcome({ gm }) {
  yield ["welcome card", gm.page.locator("#chat .pen-welcome")];
  const pages = [
    {
      name: "1",
      type: "text",
      text: { content: "<p>[[/save 4]] [[/check str]] [[/damage 2d6 dc=4 half]]</p>" },
    },
  ];
  const journal = await gm.openSheet(await gm.create("JournalEntry", { name: "1", pages }));
  yield ["links", journal.locator("p:has(.pen-link)")];
  await click(gm, journal, "2d6");
  await click(gm, journal, "Ask the players");
  await closeWindows(gm);
  yield ["hazard card", gm.messages.nth(-2).locator(".message-content")];
  yield ["request for a roll", lastMessage(gm)];
}

export async function* monsterWindows({ gm }) {
  const bestiary = await openFrom(gm, "actors", "Bestiary");
  yield ["bestiary", bestiary];
  await bestiary.getByRole("searchbox").fill("troll");
  await bestiary.getByLabel("Size").selectOption("large");
  await gm.idle();
  yield ["bestiary, searched", bestiary];

  await click(gm, bestiary, "Forecast");
  const forecast = topWindow(gm);
  await forecast.locator("[data-state=idle]").waitFor();
  yield ["forecast", forecast];
  await click(gm, forecast, "Clear");
  yield ["empty forecast", forecast];

  const converter = await openFrom(gm, "actors", "Convert");
  await click(gm, converter, "Read the text");
  yield ["converter, refusing", converter];
  await converter.locator("textarea").fill(STAT_BLOCK);
  await click(gm, converter, "Read the text");
  yield ["converter", converter];
  await converter.locator("[data-action=correctPower]").first().click();
  await gm.page.locator("[data-action=keep]").waitFor();
  yield ["converter, correcting a power", topWindow(gm)];
}

export async function* oddsWindows({ gm, player, hero, troll }) {
  for (const ruleset of ["dodge-parry", "double"]) {
    await gm.setSetting("ruleset", ruleset);
    await closeWindows(player);
    await player.target(troll);
    const sheet = await player.openSheet(hero.actor);
    await sheet.getByRole("button", { name: "Attack with Sword" }).hover();
    const hover = player.page.locator("#tooltip:has(.pen-odds-hover)");
    await hover.waitFor();
    yield [`odds on hover, ${ruleset}`, hover];
    await click(player, sheet, "Odds");
    yield [`odds, ${ruleset}`, topWindow(player)];
  }
}

export async function* campaignWindows({ gm }) {
  yield ["creator", await openFrom(gm, "actors", "New character")];
  await topWindow(gm).locator("[name=name]").fill("Nameless");
  await click(gm, topWindow(gm), "Create character");
  await closeWindows(gm);
  yield ["new character", lastMessage(gm)];
  yield ["party", await openFrom(gm, "actors", "Party")];
}

export async function* sidebarAndSettings({ gm }) {
  await closeWindows(gm);
  const actors = await sidebarTab(gm, "actors");
  for (const row of await actors.locator("[class*=pen-]").all()) yield ["sidebar buttons", row];
  yield ["welcome", await openFrom(gm, "settings", "Open the welcome")];
  yield ["self-check", await openFrom(gm, "settings", "Open the self-check")];
  const selfCheck = gm.page.locator(".pen-self-check");
  await selfCheck.getByRole("button", { name: "Run the checks" }).click();
  await selfCheck.locator("textarea").waitFor({ timeout: 90_000 });
  yield ["finished self-check", selfCheck];
  await closeWindows(gm);
}
