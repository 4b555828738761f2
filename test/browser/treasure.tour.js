import { startCombat } from "./harness/moves.js";
import { click, closeWindows, lastMessage, openFrom, topWindow } from "./harness/tour/steps.js";
import { lootCards, winFight } from "./treasure-support.js";

async function visit(client, place) {
  await click(client, await openFrom(client, "actors", "Party"), place);
  return topWindow(client);
}

export default async function* ({ gm, player, hero, troll, orc }) {
  await gm.addItem(troll.actor, "valuables/agate", { "system.quantity": 4 });
  await gm.addItem(hero.actor, "valuables/painted-vase");
  await gm.update(orc.actor, { "system.coins.gp": 4100 });
  await startCombat(gm);
  await winFight(gm, [troll, orc]);
  yield ["loot, for the GM", lootCards(gm)];
  await click(player, lootCards(player), "Agate");
  yield ["who takes it", topWindow(player)];
  await click(player, topWindow(player), "Take");
  await click(player, lootCards(player), "Split");
  yield ["loot, partly taken", lootCards(player)];
  await click(player, lootCards(player), "Stash the rest");
  yield ["a player's party window", await openFrom(player, "actors", "Party")];
  yield ["stash", await visit(player, "Stash")];
  const shop = await visit(player, "Shop");
  await shop.getByRole("searchbox").fill("rope");
  await player.idle();
  yield ["buying", shop];
  await shop.getByRole("searchbox").fill("");
  await click(player, shop, "Sell");
  yield ["selling", shop];
  await closeWindows(player);
  const counter = await visit(gm, "Shop");
  await counter.getByRole("searchbox").fill("rope");
  await click(gm, counter, "Prices");
  yield ["prices", counter];
  const home = await visit(gm, "Bring it home");
  yield ["bring it home", home];
  await click(gm, home.locator(".foot"), "Bring it home");
  yield ["brought home", lastMessage(gm)];
  yield ["hoard", await visit(gm, "Hoard")];
  await click(gm, topWindow(gm), "Roll it");
  yield ["a hoard, not yet handed over", lastMessage(gm)];
}
