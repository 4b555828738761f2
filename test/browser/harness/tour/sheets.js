import { click, closeWindows, topWindow } from "./steps.js";

/** Stops at each tab of a sheet, or at those named. */
async function* tabsOf(client, document, name, only) {
  await closeWindows(client);
  const sheet = await client.openSheet(document);
  const tabs = await sheet.getByRole("tab").evaluateAll((all) => all.map(({ dataset }) => dataset.tab));
  if (tabs.length === 0) yield [name, sheet];
  // Backwards, so that the sheet is left on its first tab.
  for (const tab of tabs.filter((id) => !only || only.includes(id)).toReversed()) {
    await sheet.locator(`[role=tab][data-tab=${tab}]`).click();
    yield [`${name}, ${tab}`, sheet];
  }
}

export async function* diceSheets({ gm, player, hero, troll, orc }) {
  await gm.setSetting("ruleset", "double");
  await gm.create("ActiveEffect", { name: "Blessed", img: "icons/svg/aura.svg" }, { parent: hero.actor });
  yield* tabsOf(player, hero.actor, "character");

  const sheet = await player.openSheet(hero.actor);
  await click(player, sheet, "Roll a save");
  yield ["save prompt", topWindow(player)];

  yield* tabsOf(gm, troll.actor, "monster");
  await click(gm, topWindow(gm), "Gear", "tab");
  await click(gm, topWindow(gm), "Delete");
  yield ["delete prompt", topWindow(gm)];

  const blank = await gm.addActor({ name: "Nameless", type: "character" });
  yield* tabsOf(gm, blank, "blank character", ["fight"]);
  await gm.delete(blank);
  yield* tabsOf(gm, await gm.addActor({ name: "Thing", type: "monster" }), "blank monster", ["fight"]);

  const base = `Actor.${await gm.read(orc, "actorId")}`;
  await gm.setOwnership(base, "player", "LIMITED");
  yield* tabsOf(player, base, "limited monster");
  await gm.setOwnership(base, "player", "OBSERVER");
  yield* tabsOf(player, base, "observed monster", ["fight"]);
  await gm.setOwnership(base, "player", "NONE");
}

export async function* dodgeParrySheets({ gm, player, hero, troll }) {
  await gm.setSetting("ruleset", "dodge-parry");
  yield* tabsOf(player, hero.actor, "d20 character", ["fight", "traits"]);
  yield* tabsOf(gm, troll.actor, "d20 monster", ["fight", "traits"]);
  for (const item of ["weapons/bow", "armor/dragon-hide", "armor/tower-shield"])
    yield* tabsOf(gm, await gm.create("Item", item), `d20 ${item}`);
}

export async function* itemSheets({ gm }) {
  await gm.setSetting("ruleset", "double");
  const items = [
    ...["weapons/silver-dagger", "armor/full-plate", "armor/buckler", "gear/lantern"],
    ...["abilities/furnace-door", "abilities/crafting", "classes/fighter", "classes/rage"],
  ];
  for (const item of items) yield* tabsOf(gm, await gm.create("Item", item), item);
}
