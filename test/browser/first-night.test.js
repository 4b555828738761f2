import { expect, test } from "vitest";
import { describeTable } from "./harness/index.js";
import { button, enter, openTab } from "./sheets-support.js";

// Only the dice are fixed. Everything else is done, and read, through the page.
describeTable("The first night", (table) => {
  test("goes from an empty world to a new level, and is all there after a reload", async () => {
    table.world.documents.Setting = [];
    const gm = await table.join("gm");
    const { page } = gm;
    const click = async (target, options) => {
      await target.click(options);
      await table.idle();
    };
    const close = (window) => click(window.getByRole("button", { name: "Close Window" }));
    const sidebar = (name) => click(page.locator("#sidebar").getByRole("tab", { name }));
    const tracker = (name) => click(button(page.locator("#combat"), name).first());
    const token = (name, nth = 0) =>
      page
        .locator("#board [data-token-id]", {
          has: button(page, new RegExp(`^Controls for ${name}( \\d+)?$`)),
        })
        .nth(nth);
    const openSheet = async (name, nth) => {
      await token(name, nth).locator(".token-body").dblclick();
      await table.idle();
      return page.locator(".application:has(.pen-sheet)");
    };
    const target = async (name, nth) => {
      await token(name, nth).hover();
      await click(token(name, nth).getByRole("button", { name: /^Target/ }));
    };
    const hp = (sheet) => sheet.locator("[name='system.hp.value']").inputValue();
    const welcome = (name) => click(page.locator("#chat .pen-welcome").getByRole("button", { name }));

    await welcome("Simple");
    await welcome("Double Dice");
    await welcome("Make a character");
    const creator = page.locator(".pen-creator");
    await creator.getByRole("textbox", { name: "Name" }).fill("Marl");
    await creator.getByRole("spinbutton", { name: "Strength" }).fill("12");
    for (const name of ["Fighter", "Soldier"]) await creator.getByRole("radio", { name }).check();
    await click(button(creator, "Create character"));
    await close(page.locator(".application:has(.pen-sheet)"));

    await welcome("Import the starter delve");
    const journal = page.locator(".journal-sheet");
    await click(button(journal, "2. The Onion Store"));
    expect(await journal.innerText()).toContain("Teach assignment");
    await close(journal);

    await sidebar(/Actors/);
    const stage = page.locator(".board-stage");
    const { width, height } = await stage.boundingBox();
    await page
      .locator("#actors [draggable=true]", { hasText: "Marl" })
      .dragTo(stage, { targetPosition: { x: width * 0.44, y: height * 0.82 } });
    await table.idle();
    let sheet = await openSheet("Marl");
    await click(button(sheet, "Light Torch").first());
    await close(sheet);

    for (const [name, nth] of [["Marl", 0], ...[0, 1, 2, 3].map((each) => ["Goblin", each])]) {
      await click(token(name, nth).locator(".token-body"), { button: "right" });
      await click(button(page.locator("#token-hud"), "In combat"));
      await page.keyboard.press("Escape");
    }
    await sidebar(/Combat/);
    await gm.queueDice(1, 6);
    await tracker("Begin combat");

    // Nobody is moved, so most of them are out of reach.
    const attackWith = async (weapon) => {
      await click(button(sheet, `Attack with ${weapon}`));
      const anyway = button(page.locator(".pen-doubt"), "Go ahead");
      if (await anyway.count()) await click(anyway);
    };
    await target("Marl");
    sheet = await openSheet("Goblin");
    await gm.queueDice(4, 3);
    await attackWith("Sharpened Spoon");
    await close(sheet);

    for (const goblin of [0, 1, 2, 3]) {
      await target("Goblin", goblin);
      sheet = await openSheet("Marl");
      await gm.queueDice(2, 3);
      await attackWith("Sword");
      await page.locator(".pen-assign").waitFor();
      await page.keyboard.press("Enter");
      await table.idle();
      await close(sheet);
    }
    expect(await page.locator("#combat .defeated").count()).toBe(4);
    await tracker("End combat");
    await click(button(page, "Yes"));

    sheet = await openSheet("Marl");
    expect(await hp(sheet)).toBe("7");
    await click(button(sheet, "Night's rest"));
    expect(await hp(sheet)).toBe("10");
    await click(button(sheet, "Light Torch").first());
    await openTab(sheet, "Classes");
    await enter(table, sheet.getByLabel("Level in Fighter"), "2");

    await gm.reload();
    expect(await page.locator("#chat .pen-welcome").count()).toBe(1);
    expect(await gm.messages.allTextContents()).toContainEqual(expect.stringContaining("Mighty Maneuvers"));
    await sidebar(/Journal/);
    expect(await page.locator("#journal").innerText()).toContain("Until the Onions Are Done");
    sheet = await openSheet("Marl");
    expect(await hp(sheet)).toBe("15");
    expect(await button(sheet, "Put out Torch").count()).toBe(1);
    await close(sheet);
    expect(await hp(await openSheet("Goblin", 3))).toBe("0");
    expect(gm.notifications.filter(({ type }) => type !== "info")).toEqual([]);
  });
});
