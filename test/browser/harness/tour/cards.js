import { confirmCasting } from "../casting.js";
import { assignment, repostCard, SHIFT, startCombat, strike } from "../moves.js";
import { click, closeWindows, lastMessage, openFrom, sidebarTab, topWindow } from "./steps.js";

async function use(client, user, name, targets = [], dice = []) {
  await closeWindows(client);
  await client.target(...targets);
  await client.page.evaluate(() => practiceTable.dice.clear());
  await client.queueDice(...dice);
  await click(client, await client.openSheet(user.actor), name);
}

async function attack(client, ...blow) {
  await client.page.evaluate(() => practiceTable.dice.clear());
  await strike(client, ...blow);
  await closeWindows(client);
}

export async function* diceCards({ gm, player, hero, ally, troll, orc }) {
  await gm.setSetting("ruleset", "double");
  await closeWindows(gm);
  await use(gm, orc, "Attack with");
  yield ["target prompt", topWindow(gm)];
  await closeWindows(gm);

  await use(player, hero, "Attack with Sword", [troll], [6, 4, 5, 1, 1]);
  await assignment(player).locator("[value=trip]").check();
  await player.idle();
  yield ["assignment", assignment(player)];
  yield ["unassigned card", lastMessage(gm)];
  await click(player, assignment(player), "Strike");
  yield ["card with a maneuver", lastMessage(gm)];
  await click(gm, lastMessage(gm), "Undo");
  yield ["undone card", lastMessage(gm)];

  await use(player, hero, "Attack with Sword", [troll, orc], [1, 5, 2]);
  yield ["assignment for two targets", assignment(player)];
  await click(player, assignment(player), "Strike");
  yield ["card for two targets", lastMessage(player)];

  await attack(gm, orc, "Tally Cleaver", ally, [4, 1]);
  yield ["card with Defend", lastMessage(player)];

  await gm.setSetting("ruleset", "simple");
  await gm.setSetting("autoApply", false);
  await attack(player, hero, "Dagger", troll, [4, 4], SHIFT);
  yield ["card to apply", lastMessage(gm)];
  await gm.setSetting("autoApply", true);

  await player.setChatMode("blind");
  await attack(player, hero, "Dagger", troll, [1, 1], SHIFT);
  yield ["secret card", lastMessage(player)];
  await player.setChatMode("public");
}

export async function* doubtedCards({ gm, player, hero, troll }) {
  await attack(player, hero, "Dagger", troll, [3, 3, 3], SHIFT);
  for (const [name, changes] of [
    ["refused card", { "swings.0.results": [99, 3, 3] }],
    ["held card", { "strike.damageBonus": 5 }],
  ]) {
    await repostCard(player, changes);
    yield [name, lastMessage(gm)];
  }
  await click(gm, gm.messages.last(), "Pop out message");
  yield ["popped-out card", topWindow(gm).locator(".message-content")];
  await closeWindows(gm);
}

export async function* dodgeParryCards({ gm, player, hero, troll, orc }) {
  await gm.setSetting("ruleset", "dodge-parry");
  await use(gm, orc, "Attack with");
  yield ["d20 target prompt", topWindow(gm)];
  await closeWindows(gm);

  await gm.update(hero.actor, { "system.shieldFacing": 270 });
  await attack(gm, orc, "Tally Cleaver", hero, [17, 5]);
  yield ["dodge or parry", lastMessage(player)];
  await click(player, lastMessage(player), "Dodge");
  yield ["d20 card", lastMessage(player)];

  await use(player, hero, "Attack with Sword", [troll], [19, 5, 4, 1, 1]);
  yield ["d20 assignment", assignment(player)];
  await click(player, assignment(player), "Strike");
  yield ["d20 card for the GM", lastMessage(gm)];
}

export async function* abilityCards({ gm, player, hero, ally, troll }) {
  await gm.setSetting("ruleset", "double");
  await use(player, hero, "Use Furnace Door", [troll], [5, 3, 4]);
  yield ["casting", assignment(player)];
  await confirmCasting(player);
  yield ["ability card", lastMessage(gm)];
  await use(player, hero, "Use Knit", [ally], [3, 4]);
  await confirmCasting(player);
  yield ["healing card", lastMessage(player)];

  await use(player, hero, "Use Crafting", [], [2, 4, 6]);
  await topWindow(player).locator("[name=product]").fill("Gate");
  await topWindow(player).locator("[name^=material-]").fill("1");
  yield ["challenge plan", topWindow(player)];
  await click(player, topWindow(player), "Roll");
  yield ["challenge assignment", assignment(player)];
  await click(player, assignment(player), "Settle");
  yield ["challenge card", lastMessage(player)];
}

export async function* notices({ gm, player, hero, ally, orc }) {
  for (const [user, action] of [
    [hero, "Strength check"],
    [hero, "Light Torch"],
    [hero, "Lunch"],
    [ally, "Quaff"],
  ]) {
    await use(player, user, action);
    yield [action, lastMessage(player)];
  }
  await gm.queueDice(1, 3);
  await openFrom(gm, "actors", "Dungeon turn");
  yield ["dungeon turn", lastMessage(gm)];

  await startCombat(gm);
  yield ["round", lastMessage(gm)];
  await gm.update(orc.actor, { "system.hp.value": 0 });
  yield ["morale due", lastMessage(gm)];
  await click(gm, lastMessage(gm), "Roll morale");
  yield ["morale", lastMessage(gm)];
  yield ["tracker button", (await sidebarTab(gm, "combat")).locator(".pen-open-forecast")];
}

export async function* withoutGm({ gm, player, hero, ally, troll }) {
  await attack(gm, troll, "Bite", ally, [1, 1]);
  await gm.leave();
  await closeWindows(player);
  await click(player, lastMessage(player), "Defend with");
  yield ["waiting request", lastMessage(player)];
  await attack(player, hero, "Sword", troll, [4, 4, 4], SHIFT);
  yield ["card with no GM", lastMessage(player)];
}
