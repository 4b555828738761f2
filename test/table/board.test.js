import { beforeAll, expect, test } from "vitest";
import { idOf } from "../../tools/packs/ids.ts";
import { describeTable } from "../browser/harness/index.js";
import { addPawn, describeBareTable, press } from "./bare-system/index.js";

const tokenOf = (client, { id }) => client.page.locator(`#board [data-token-id="${id}"]`);
const targetsOf = (client) => client.run(() => [...game.user.targets].map(({ name }) => name));

describeBareTable("The board", (table) => {
  let gm, player, hero, rat, bat;
  const position = async (token) => {
    await table.idle();
    const { x, y, rotation } = await gm.read(token);
    return [x, y, rotation];
  };

  beforeAll(async () => {
    [gm, player] = await table.joinAll("gm", "player");
    hero = await addPawn(gm, "Hero", { owner: "player", column: 1, row: 1 });
    rat = await addPawn(gm, "Rat", { column: 4, row: 1 });
    bat = await addPawn(gm, "Bat", { column: 4, row: 4 });
  });

  test("targets by click and by key, several with Shift", async () => {
    await press(player, "Rat");
    expect(await targetsOf(player)).toEqual(["Rat"]);
    await tokenOf(player, bat).hover();
    await player.page.keyboard.press("Shift+T");
    expect(await targetsOf(player)).toEqual(["Rat", "Bat"]);
    await press(player, "Target Hero");
    expect(await targetsOf(player)).toEqual(["Hero"]);
    expect(await targetsOf(gm)).toEqual([]);
    expect(await player.run(() => canvas.tokens.controlled.length)).toBe(0);
  });

  test("moves and turns a token that the user owns, and no other", async () => {
    await press(player, "Hero");
    for (const key of ["ArrowDown", "ArrowRight"]) await player.page.keyboard.press(key);
    expect(await position(hero)).toEqual([200, 200, 270]);
    await player.page.keyboard.press("Shift+ArrowUp");
    expect(await position(hero)).toEqual([200, 200, 180]);

    const drag = async (token) => {
      const { x, y, width } = await tokenOf(player, token).boundingBox();
      await tokenOf(player, token).hover();
      await player.page.mouse.down();
      await player.page.mouse.move(x - width * 1.4, y + width * 0.6, { steps: 2 });
      await player.page.mouse.up();
      return position(token);
    };
    expect(await drag(hero)).toEqual([0, 200, 90]);
    expect(await drag(rat)).toEqual([400, 100, 0]);
    await player.page.keyboard.press("ArrowLeft");
    expect(await position(hero)).toEqual([0, 200, 90]);
  });

  test("changes a bar and a status from the token's controls, and shows the bar to owners alone", async () => {
    await press(gm, "Rat", { button: "right" });
    await gm.page.getByLabel("Bar value").fill("-3");
    await gm.page.keyboard.press("Enter");
    await table.idle();
    await gm.page.locator('#token-hud [data-status-id="dead"]').click({ button: "right" });
    await table.idle();
    await gm.page.keyboard.press("Escape");
    expect(await tokenOf(gm, rat).getByRole("meter").getAttribute("aria-valuenow")).toBe("7");
    expect(await tokenOf(player, rat).getByRole("meter").count()).toBe(0);
    expect(await tokenOf(player, rat).locator(".token-overlay").count()).toBe(1);
  });

  test("opens the sheet of a token that the user may see, on a double click", async () => {
    for (const token of [rat, hero]) await tokenOf(player, token).dblclick();
    await table.idle();
    expect(await player.run(() => canvas.tokens.placeables.map(({ actor }) => actor.sheet.rendered))).toEqual(
      [true, false, false],
    );
    await press(player, "Close Window");
  });

  test("forgets a target that is hidden or deleted", async () => {
    await player.target(rat, bat);
    await gm.page.getByRole("button", { name: "Bat", exact: true }).press("c");
    await press(gm, "Hidden");
    await table.idle();
    expect(await tokenOf(player, bat).count()).toBe(0);
    expect(await targetsOf(player)).toEqual(["Rat"]);
    await gm.page.keyboard.press("Escape");
    await gm.delete(rat);
    expect(await targetsOf(player)).toEqual([]);
  });

  test("has no tokens without a scene, and no token layer when it is disabled", async () => {
    const state = (client) =>
      client.run(() => [canvas.ready, canvas.scene, canvas.tokens?.placeables.length]);
    const blind = await table.join("player2", { settings: { "core.noCanvas": true } });
    expect(await state(blind)).toEqual([false, null, undefined]);
    await gm.run(() => canvas.scene.delete().then(() => {}));
    expect(await state(player)).toEqual([false, null, 0]);
    expect(await player.page.getByText("No scene is active.").isVisible()).toBe(true);
  });
});

describeTable("Dropping on the board", (table) => {
  test("imports a compendium actor, unless a hook objects", async () => {
    const gm = await table.join("gm");
    await gm.addScene();
    const stage = gm.page.locator(".board-stage");
    const { x, y, width } = await stage.boundingBox();
    const drop = async () => {
      const dataTransfer = await gm.page.evaluateHandle(
        (uuid) => {
          const transfer = new DataTransfer();
          transfer.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
          return transfer;
        },
        `Compendium.pennetra.monsters.Actor.${idOf("monsters/goblin")}`,
      );
      await stage.dispatchEvent("drop", {
        dataTransfer,
        clientX: x + (width / 12) * 2.3,
        clientY: y + (width / 12) * 3.8,
      });
      await table.idle();
      return gm.run(() => canvas.tokens.placeables.map((token) => [token.x, token.y, token.actor.name]));
    };
    await gm.run(() => Hooks.once("dropCanvasData", () => false));
    expect(await drop()).toEqual([]);
    expect(await drop()).toEqual([[200, 300, "Goblin"]]);
  });
});
