import { addEncounter } from "./campaign/support.js";
import { click, sidebarTab } from "./harness/tour/steps.js";

/** Tokens of one monster, in a row unless told where. */
export async function addPack(gm, monster, changes) {
  const actor = await gm.addActor(`monsters/${monster}`);
  const tokens = [];
  for (const [place, own] of changes.entries())
    tokens.push(await gm.addToken(actor, { column: 3 + place, row: 3, ...own }));
  return tokens;
}

export async function openHud(client, token) {
  await client.page
    .locator(`#board [data-token-id="${token.id}"]`)
    .getByRole("button", { name: /^Controls for/ })
    .press("Enter");
  const panel = client.page.locator("#token-hud .pen-hud");
  await panel.waitFor();
  return panel;
}

/** Passes a dungeon turn in which three goblins, 70 feet off, surprise the party and attack. Gives its card. */
export async function meetGoblins(gm) {
  await addEncounter(gm, "monsters/goblin", "[[/r 2d4]] of them.");
  await gm.queueDice(1, 1, 1, 2, 3, 4, 2, 5, 1, 1);
  await click(gm, await sidebarTab(gm, "actors"), "Dungeon turn");
  await sidebarTab(gm, "chat");
  const card = gm.page.locator("#chat .pen-notice", { hasText: "Something comes" }).last();
  await card.getByRole("button", { name: "Place and fight" }).waitFor();
  return card;
}
