import { setStatus } from "./harness/moves.js";
import { click, sidebarTab } from "./harness/tour/steps.js";
import { meetGoblins, openHud } from "./tracker-support.js";

export const TYPED = ["Cellar", "of them"];

const notice = (client, text) =>
  client.page
    .locator("#chat .pen-notice")
    .filter({ has: client.page.locator(text) })
    .last();

export default async function* ({ gm, player, hero, troll }) {
  const card = await meetGoblins(gm);
  yield ["wandering monsters", card];
  await card.locator(".pen-offers .primary").click();
  const banner = gm.page.locator(".pen-pick-spot");
  yield ["where to place them", banner];
  await click(gm, banner, "Middle of the view");
  await gm.page.locator(".pen-commands").waitFor({ state: "attached" });
  await gm.idle();

  const goblin = await gm.run(async (besides) => {
    const [first, second] = canvas.scene.tokens.filter(({ name }) => name.startsWith("Goblin"));
    const { x, y } = canvas.scene.tokens.get(besides)._source;
    await second.update({ x, y: y + canvas.scene.grid.size });
    return { actor: { uuid: first.actor.uuid } };
  }, hero.id);
  await gm.update(goblin.actor, { "system.hp.value": 0 });
  await setStatus(gm, troll, "prone");
  const tracker = await sidebarTab(gm, "combat");
  yield ["a side in the tracker", tracker.locator(".pen-side").first()];
  yield ["a kind in the tracker", tracker.locator(".pen-kind")];
  yield ["HP in the tracker", tracker.locator(".pen-vitals").first()];
  yield ["the tracker's buttons", tracker.locator(".pen-commands")];
  await sidebarTab(gm, "chat");
  yield ["a token's HUD", await openHud(gm, troll)];
  await gm.page.evaluate(() => document.querySelector("#token-hud").hidePopover());

  await gm.queueDice(6, 6);
  await click(gm, gm.page.locator("#chat"), "Roll morale");
  yield ["a failed morale roll", notice(gm, ".pen-offers")];
  await click(gm, gm.page.locator("#chat"), "They flee");
  yield ["free attacks", notice(player, ".pen-offer")];
  yield ["the end of a fight", notice(gm, ".fa-flag-checkered")];
}
