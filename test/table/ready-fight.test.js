import { afterAll, expect, onTestFinished, test } from "vitest";
import { startTable } from "../../table/server/index.ts";
import { fromRoot } from "../../tools/files.ts";
import { closeBrowser, contextOf } from "../browser/harness/browser.js";

afterAll(closeBrowser);

test("a new world opens on two characters and three goblins, and plays as its guide says", async () => {
  const folders = { systemDir: fromRoot("dist/system"), clientDir: fromRoot("dist/table") };
  const table = await startTable({ ...folders, generation: 14, seed: true });
  onTestFinished(() => table.close());
  const errors = [];
  const open = async (user) => {
    const page = await (await contextOf(user)).newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(`${table.url}?user=${user}`);
    await page.evaluate(() => practiceTable.started);
    return page;
  };

  const gm = await open("gm");
  const player = await open("player");

  const tokens = await player.evaluate(() =>
    canvas.tokens.placeables.map(({ actor }) => [actor.type, actor.isToken, actor.isOwner]),
  );
  const goblin = ["monster", true, false];
  expect(tokens).toEqual([["character", false, true], ["character", false, false], goblin, goblin, goblin]);

  await gm.keyboard.press("Shift+M");
  await gm.locator("#pennetra-turn [data-action=play]:focus").waitFor();
  // The lowest dice, so that Brenna is sure to be standing.
  await gm.evaluate(() => practiceTable.dice.queue(1, 1, 1, 1, 1, 1));
  await gm.keyboard.press("Enter");
  await player.locator("#chat .pen-turn-card", { hasText: "3 monsters" }).waitFor();
  await player.waitForFunction(() => game.combat.combatant.actor.type === "character");

  await player.getByRole("button", { name: "Goblin 1", exact: true }).first().hover();
  await player.keyboard.press("t");
  await player.locator('#hotbar [data-slot="1"]').click();
  await player.locator(".pen-assign", { hasText: "Against Goblin" }).waitFor();
  expect(errors).toEqual([]);
});
