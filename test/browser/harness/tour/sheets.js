import { click, closeWindows, topWindow } from "./steps.js";

/** Stops at the whole sheet as it opens, and then at each other tab, or at those named. */
async function* tabsOf(client, document, name, only) {
  await closeWindows(client);
  const sheet = await client.openSheet(document);
  yield [name, sheet];
  const tabs = await sheet.getByRole("tab").evaluateAll((all) => all.map(({ dataset }) => dataset.tab));
  const others = only ?? tabs.slice(1);
  const show = (tab) => sheet.locator(`[role=tab][data-tab=${tab}]`).dispatchEvent("click");
  for (const tab of others) {
    await show(tab);
    yield [`${name}, ${tab}`, sheet.locator(".tab.active")];
  }
  if (others.length > 0) await show(tabs[0]);
}

export async function* diceSheets({ gm, player, hero, troll, orc }) {
  await gm.setSetting("ruleset", "double");
  await gm.create("ActiveEffect", { name: "Blessed", img: "icons/svg/aura.svg" }, { parent: hero.actor });
  yield* tabsOf(player, hero.actor, "character");

  const sheet = await player.openSheet(hero.actor);
  await click(player, sheet, "Roll a save");
  yield ["save prompt", topWindow(player)];

  yield* tabsOf(gm, troll.actor, "monster");
  await click(gm, topWindow(gm), "Delete");
  yield ["delete prompt", topWindow(gm)];
  await closeWindows(gm);

  const burdened = await gm.addActor("characters/barbarian", { "system.abilities.str": 3 });
  await gm.addItem(burdened, "weapons/bow", { "system.broken": true, "system.equipped": true });
  await click(gm, await gm.openSheet(burdened), "Rage");
  yield* tabsOf(gm, burdened, "raging and encumbered", []);

  const blank = await gm.addActor({ name: "Nameless", type: "character" });
  yield* tabsOf(gm, blank, "blank character", []);
  await gm.delete(blank);
  yield* tabsOf(gm, await gm.addActor({ name: "Thing", type: "monster" }), "blank monster", []);

  const base = `Actor.${await gm.read(orc, "actorId")}`;
  await gm.setOwnership(base, "player", "LIMITED");
  yield* tabsOf(player, base, "limited monster");
  await gm.setOwnership(base, "player", "OBSERVER");
  yield* tabsOf(player, base, "observed monster", []);
  await gm.setOwnership(base, "player", "NONE");
}

export async function* dodgeParrySheets({ gm, player, hero, troll }) {
  await gm.setSetting("ruleset", "dodge-parry");
  yield* tabsOf(player, hero.actor, "d20 character", ["traits"]);
  yield* tabsOf(gm, troll.actor, "d20 monster", ["traits"]);
  for (const item of ["weapons/bow", "armor/dragon-hide", "armor/tower-shield"])
    yield* tabsOf(gm, await gm.create("Item", item), `d20 ${item}`, []);
}

export async function* itemSheets({ gm }) {
  await gm.setSetting("ruleset", "double");
  const items = [
    "weapons/silver-dagger",
    "armor/full-plate",
    "armor/buckler",
    "gear/lantern",
    "abilities/furnace-door",
    "abilities/crafting",
    "classes/fighter",
    "classes/rage",
  ];
  // The Effects tab is the same on all of them.
  for (const item of items)
    yield* tabsOf(gm, await gm.create("Item", item), item, item === items[0] ? ["effects"] : []);
}
