import { closeWindows } from "./harness/tour/steps.js";

async function openGuide(client) {
  await client.page.locator("#compendium .pen-open-bestiary button + button").dispatchEvent("click");
  await client.idle();
  return client.page.locator(".pen-guide");
}

export default async function* ({ gm, player, troll }) {
  const theirs = await openGuide(player);
  yield ["a blank field guide", theirs];

  await gm.page.locator("#compendium .pen-open-bestiary button").first().dispatchEvent("click");
  const bestiary = gm.page.locator(".pen-bestiary");
  await bestiary.getByRole("searchbox").fill("troll");
  await bestiary.locator("[data-point=powers] button").first().click();
  await gm.idle();
  yield ["a monster's powers, one of them revealed", bestiary];
  await bestiary.locator("[data-action=clear]").click();
  await closeWindows(gm);
  const guide = await openGuide(gm);
  await guide.locator("[data-point=weaknesses] button").first().click();
  await gm.idle();
  yield ["the field guide, for the GM", guide];
  yield ["the field guide, for a player", theirs];
  await closeWindows(gm);
  await closeWindows(player);

  await gm.update(troll.actor, { "system.weaknesses": [{ multiplier: 2 }, { multiplier: 1 }] });
  const sheet = await gm.openSheet(troll.actor);
  await sheet.locator("[role=tab][data-tab=design]").click();
  await sheet.locator(".caution").scrollIntoViewIfNeeded();
  yield ["weaknesses that do nothing", sheet];
  await closeWindows(gm);
}
