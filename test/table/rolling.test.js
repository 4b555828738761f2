import { beforeAll, expect, test } from "vitest";
import { describeBareTable, press } from "./bare-system/index.js";

describeBareTable("Rolls, tables and macros in the page", (table) => {
  let gm, player;

  beforeAll(async () => {
    [gm, player] = await table.joinAll("gm", "player");
  });

  test("a roll is posted in the user's mode, and the other version's option is refused", async () => {
    await player.setChatMode("blind");
    await player.queueDice(4);
    await player.run(() => new Roll("1d6 + 1").toMessage().then(() => {}));
    expect(await gm.messages.last().locator(".dice-total").textContent()).toBe("5");
    expect(await player.messages.last().locator(".dice-total").textContent()).toBe("?");
    await player.setChatMode("public");

    const stale = table.generation === 13 ? { messageMode: "gm" } : { rollMode: "gmroll" };
    await expect(gm.run((options) => new Roll("1").toMessage({}, options), stale)).rejects.toThrow(
      "takes the option",
    );
  });

  test("manual entry asks only for listed dice, and only when it may", async () => {
    await player.run(() => practiceTable.dice.enterManually());
    await player.queueDice(2, 5, 1);
    const total = player.page.evaluate(async () => (await new Roll("2d6 + 1d5").evaluate()).total);
    await player.page.getByLabel("d6", { exact: true }).first().fill("6");
    expect(await player.page.getByLabel("d5", { exact: true }).count()).toBe(0);
    await press(player, "Submit rolls");
    expect(await total).toBe(6 + 2 + 5);
    expect(
      await player.run(async () => (await new Roll("1d6").evaluate({ allowInteractive: false })).total),
    ).toBe(1);
    await player.run(() => practiceTable.dice.enterManually(false));
  });

  test("3D dice hide a message until they stop, unless it skips them", async () => {
    await player.run(() => practiceTable.dice.diceSoNice.enable());
    await gm.run(() =>
      new Roll("1d8").toMessage({ flags: { "dice-so-nice": { skip: true } } }).then(() => {}),
    );
    expect(await player.messages.last().isVisible()).toBe(true);
    const id = await gm.run(async () => (await new Roll("1d10").toMessage()).id);
    expect(await player.messages.last().isVisible()).toBe(false);
    const shown = await player.run(async (messageId) => {
      const landing = game.dice3d.waitFor3DAnimationByMessageID(messageId);
      practiceTable.dice.diceSoNice.stop();
      return (await landing) && practiceTable.dice.diceSoNice.shown();
    }, id);
    expect(shown).toEqual(["1d10"]);
    expect(await player.messages.last().isVisible()).toBe(true);
  });

  test("a table without replacement gives each result once", async () => {
    const results = [
      { name: "Rats", range: [1, 3] },
      { name: "<Bats>", range: [4, 4] },
    ];
    const { id } = await gm.create("RollTable", {
      name: "Vermin",
      formula: "1d4",
      replacement: false,
      results,
    });
    const draw = () =>
      gm.run(async (tableId) => (await game.tables.get(tableId).draw()).results.map(({ name }) => name), id);
    await gm.queueDice(2, 3, 4);
    expect([await draw(), await draw(), await draw()]).toEqual([["Rats"], ["<Bats>"], []]);
    expect(await gm.messages.last().locator(".table-results").textContent()).toBe("<Bats>");
  });

  test("a system turns a hotbar drop into a macro, which a player runs and clears", async () => {
    await player.run(() => {
      Hooks.on("hotbarDrop", (_bar, data, slot) => {
        const command = "globalThis.runs = (globalThis.runs ?? 0) + 1;";
        void Macro.create({ name: data.type, type: "script", command }).then((macro) =>
          game.user.assignHotbarMacro(macro, slot),
        );
        return false;
      });
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", '{"type":"Shout"}');
      document
        .querySelector('#hotbar [data-slot="2"]')
        .dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await press(player, "Shout");
    await player.page.keyboard.press("2");
    expect(await player.run(() => globalThis.runs)).toBe(2);
    await player.page.keyboard.press("Delete");
    await table.idle();
    expect(await player.run(() => game.user.hotbar)).toEqual({});
  });
});
