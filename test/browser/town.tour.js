import { setStatus } from "./harness/moves.js";
import { click, closeWindows, lastMessage, openFrom, topWindow } from "./harness/tour/steps.js";

export default async function* ({ gm, player, hero, ally }) {
  await gm.update(hero.actor, { "system.coins.gp": 12 });
  await click(player, await player.openSheet(hero.actor), "Hirelings");
  await click(player, topWindow(player), /Hire for.*Torchbearer/);
  await gm.run(async () => {
    await game.time.advance(20 * 86_400);
  });
  yield ["hirelings", topWindow(player)];
  await closeWindows(player);

  await setStatus(gm, ally, "diseased");
  await click(gm, await openFrom(gm, "actors", "Party"), "A week in town");
  yield ["the bill for a week in town", topWindow(gm)];
  await click(gm, topWindow(gm), "Spend the week");
  await closeWindows(gm);
  yield ["a loyalty check", lastMessage(gm)];

  await setStatus(gm, hero, "dead");
  const sheet = await player.openSheet(hero.actor);
  yield ["a dead character", sheet];
  await click(player, sheet, "Make an heir");
  yield ["what an heir gets", topWindow(player)];
  await closeWindows(player);
}
