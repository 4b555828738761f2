import { expect, test } from "vitest";
import { idOf } from "../../tools/packs/ids.ts";
import { describeTable } from "./harness/index.js";
import { button, click, closeWindows, warnings } from "./sheets-support.js";

const card = (client) => client.page.locator("#chat .pen-welcome");
const census = (client) =>
  client.run(() =>
    ["Actor", "Folder", "JournalEntry", "Scene"].map((name) => game.collections.get(name).size),
  );

describeTable("The welcome", (table) => {
  test("is whispered once however many GMs arrive together, and works by keyboard", async () => {
    table.world.documents.Setting = [];
    table.delayMessages(40);
    const [gm, secondTab, otherGm, player] = await table.joinAll("gm", "gm", "gm2", "player");
    table.delayMessages(0);
    const marks = () => table.world.documents.Setting.filter(({ key }) => key === "pennetra.welcomed");
    await expect.poll(() => marks().length).toBe(1);
    await table.idle();
    for (const client of [gm, secondTab, otherGm]) expect(await card(client).count()).toBe(1);
    expect(await player.messages.count()).toBe(0);

    await button(card(otherGm), "Double Dice").focus();
    for (const key of ["Tab", "Space"]) await otherGm.page.keyboard.press(key);
    await table.idle();
    expect(await player.run(() => game.settings.get("pennetra", "ruleset"))).toBe("dodge-parry");
    expect(await card(gm).locator("[aria-pressed=true]").allInnerTexts()).toEqual(["Dodge & Parry"]);
    for (const key of ["Tab", "Enter"]) await otherGm.page.keyboard.press(key);
    const page = otherGm.page.locator(".journal-entry-page");
    expect(await page.innerText()).toMatch(/^Player reference.*\(house\).*Goblin Punch.*Protozoic/s);
    expect(await page.locator(".content-link[data-type=Item]").count()).toBeGreaterThan(5);
    expect(table.writes.filter(({ documentName }) => documentName === "ChatMessage")).toHaveLength(1);
  });

  test("is in the settings, and imports only what the world lacks of the delve", async () => {
    const gm = await table.join("gm");
    const arena = await gm.addScene();
    const [ulf, goblin] = await gm.run(
      async (wanted) => {
        const ids = [];
        for (const [pack, id, changes] of wanted)
          ids.push(
            (await game.actors.importFromCompendium(game.packs.get(`pennetra.${pack}`), id, changes)).id,
          );
        return ids;
      },
      [
        ["characters", idOf("characters/barbarian"), { name: "Ulf the Early" }],
        ["monsters", idOf("monsters/goblin"), {}],
      ],
    );
    await gm.page.getByRole("tab", { name: /Settings/ }).click();
    await click(table, button(gm.page, "Open the welcome"));
    const window = gm.page.locator("#pennetra-welcome");
    const importDelve = async (options, activate = "No") => {
      await click(table, window.getByRole("button", { name: "Import the starter delve" }), options);
      await click(table, gm.page.locator(".dialog").getByRole("button", { name: activate }));
      await click(table, gm.page.locator(".journal-sheet").getByRole("button", { name: "Close Window" }));
    };

    await importDelve({ clickCount: 2 });
    expect(await census(gm)).toEqual([14, 1, 1, 2]);
    const world = await gm.run(() => ({
      active: game.scenes.active.id,
      viewed: canvas.scene.name,
      actors: canvas.scene.tokens.map(({ actorId }) => actorId),
      orphans: canvas.scene.tokens.filter((token) => !token.actor).length,
      wandering: fromUuidSync(canvas.scene.flags.pennetra.encounters).name,
      text: canvas.scene.journal.pages.getName("Before You Start").text.content,
    }));
    expect(world).toMatchObject({ active: arena.id, viewed: "The Last Ladle", orphans: 0 });
    expect(world.actors).toEqual(expect.arrayContaining([ulf, goblin]));
    expect(world.text).toContain(`@UUID[Actor.${ulf}]`);
    expect(world.wandering).toBe("Cellars of the Last Ladle");
    expect(world.text).toContain(`@UUID[Actor.${idOf("monsters/ogre")}]`);
    expect(world.text).toContain(`@UUID[JournalEntry.${idOf("delve/onions")}.JournalEntryPage.`);

    warnings(gm);
    expect(await table.writesDuring(importDelve)).toEqual([]);
    expect(warnings(gm)).toEqual([expect.stringContaining("in your world already")]);

    const brenna = `Actor.${idOf("characters/fighter")}`;
    await gm.update(brenna, { name: "Brenna the Renamed" });
    await gm.delete(`Actor.${idOf("monsters/orc")}`);
    await gm.delete(`Scene.${idOf("scenes/onions")}`);
    await gm.run(
      () => void Hooks.on("preCreateScene", (_scene, data) => void (globalThis.levels = data.levels)),
    );
    await importDelve({}, "Yes");
    expect(await census(gm)).toEqual([14, 1, 1, 2]);
    expect(await gm.run(() => game.scenes.active.name)).toBe("The Last Ladle");
    expect(await gm.read(brenna, "name")).toBe("Brenna the Renamed");
    // The table's packs have no Levels, which is the case that version 14 needs help with.
    expect(await gm.run(() => globalThis.levels?.[0].background.src)).toBe(
      table.generation < 14 ? undefined : await gm.run(() => canvas.scene.background.src),
    );

    await click(table, window.getByRole("button", { name: "Open the bestiary" }));
    expect(await gm.page.locator(".pen-bestiary").count()).toBe(1);
    await closeWindows(gm);
    expect(await gm.messages.count()).toBe(0);
  });
});
