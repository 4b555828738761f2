import { expect, test } from "vitest";
import { describeFight, hpOf, placeCharacter, press, statusesOf } from "./harness/fight.js";
import { button, click, closeWindows, drop, warnings } from "./sheets-support.js";

const itemOf = (client, actor, name) =>
  client.run(
    async ([uuid, wanted]) => (await fromUuid(uuid)).items.getName(wanted).uuid,
    [actor.uuid ?? actor, name],
  );
const slot = (client, number) => client.page.locator(`#hotbar [data-slot="${number}"]`);
const lastMessage = (client) => client.messages.last().innerText();

async function openJournal(gm, reader, content) {
  const pages = [{ name: "Trap", text: { content } }];
  return reader.openSheet(
    await gm.create("JournalEntry", { name: "Traps", pages, ownership: { default: 2 } }),
  );
}

describeFight("Foundry's habits", ["gm", "player"], (seats, table) => {
  test("a weapon dragged to the hotbar is one macro, which attacks until the weapon is deleted", async () => {
    const { gm, player } = seats;
    const hero = await placeCharacter(gm);
    const ogre = await gm.addToken("monsters/ogre", { column: 2, row: 1 });
    const sheet = await player.openSheet(hero.actor);
    await sheet
      .locator(".attack.draggable")
      .first()
      .dragTo(slot(player, 1), { sourcePosition: { x: 4, y: 4 } });
    const sword = await itemOf(gm, hero.actor, "Sword");
    await drop(table, slot(player, 2), sword);
    await click(table, sheet.getByRole("button", { name: "Close Window" }));
    expect(await gm.run(() => game.macros.map(({ name }) => name))).toEqual(["Sword"]);

    await player.target(ogre);
    await player.queueDice(4, 4);
    await click(table, slot(player, 1));
    expect(await hpOf(gm, ogre)).toBe(16);

    await gm.delete(sword);
    expect(await table.writesDuring(() => slot(player, 2).click())).toEqual([]);
    expect(warnings(player)).toEqual([expect.stringContaining("has been deleted")]);
  });

  test("so are features, abilities and challenges, and gear is left to Foundry", async () => {
    const { gm, player } = seats;
    const hero = await placeCharacter(gm, {
      levels: { barbarian: 1, fighter: 1 },
      items: ["abilities/journey", "gear/rope"],
    });
    const { actor } = hero;
    await gm.addItem(actor, { name: "Luck", type: "feature", system: { uses: { max: 1 } } });
    await gm.addItem(actor, { name: "Zap", type: "ability", system: { formula: "2 + @level" } });
    const run = async (name) => {
      await drop(table, slot(player, 3), await itemOf(gm, actor, name));
      await click(table, slot(player, 3));
    };

    await run("Luck");
    expect(await lastMessage(gm)).toContain("Luck");
    await run("Luck");
    expect(warnings(player)).toEqual([expect.stringContaining("Luck")]);
    await player.target(hero);
    const before = await hpOf(gm, hero);
    await run("Zap");
    await press(player, "Go ahead", player.page.locator(".pen-doubt"));
    expect(await hpOf(gm, hero)).toBe(before - 4);
    await run("Journey");
    await click(
      table,
      player.page
        .locator(".application", { hasText: "Journey" })
        .getByRole("button", { name: "Close Window" }),
    );
    await run("Rage");
    expect(await statusesOf(gm, hero)).toEqual(["raging"]);
    await run("Defend");
    expect(await player.page.locator(".pen-sheet [name=name]").inputValue()).toBe("Defend");
    await drop(table, slot(player, 3), await itemOf(gm, actor, "Rope"));
    expect(await slot(player, 3).getAttribute("aria-label")).toBe("Display Rope");
  });

  test("links roll for the selected tokens, and their damage can be undone", async () => {
    const { gm } = seats;
    const hero = await placeCharacter(gm);
    const skeleton = await gm.addToken("monsters/skeleton", { column: 2, row: 1 });
    const journal = await openJournal(
      gm,
      gm,
      "[[/check dex]] [[/save 4 poison]]{&lt;b&gt;Fumes} [[/damage 1d4 bludgeoning dc=4 half]] [[/save four]] [[/damage (]]",
    );
    await click(table, button(journal, "Dexterity check"));
    await click(table, button(journal, "[[/save four]]"));
    await gm.select(hero, skeleton);
    await click(table, button(journal, "( damage"));
    expect(warnings(gm)).toEqual([
      "Select a token to roll for.",
      expect.stringContaining("“four”"),
      expect.stringContaining("("),
    ]);

    await gm.queueDice(3);
    await button(journal, "<b>Fumes").press("Space");
    await table.idle();
    expect(await gm.messages.allInnerTexts()).toEqual([
      expect.stringMatching(/Hero.*poison.*Fail/is),
      expect.stringMatching(/Skeleton.*Immune/is),
    ]);

    await gm.queueDice(2, 4, 3);
    await click(table, button(journal, "1d4 bludgeoning damage (DC 4 for half)"), { clickCount: 2 });
    expect([await hpOf(gm, hero), await hpOf(gm, skeleton)]).toEqual([3, 1]);
    await closeWindows(gm);
    await press(gm, /^Undo/);
    expect(await hpOf(gm, hero)).toBe(4);
  });

  test("a save with a condition sets it on those who fail, under a short heading", async () => {
    const { gm } = seats;
    const tokens = [await placeCharacter(gm), await gm.addToken("monsters/goblin", { column: 2 })];
    const journal = await openJournal(gm, gm, "[[/save 4 trip condition=prone]]");
    await gm.select(...tokens);
    await gm.queueDice(3, 4);
    await click(table, button(journal, "Prone (DC 4 avoids)"));
    expect([await statusesOf(gm, tokens[0]), await statusesOf(gm, tokens[1])]).toEqual([["prone"], []]);
    expect(await lastMessage(gm)).toMatch(/Hazard\s+Prone \(DC 4 avoids\)/i);
  });

  test("a GM's request is answered by each player, who can hurt nobody else with it", async () => {
    const { gm, player } = seats;
    const hero = await placeCharacter(gm);
    const ogre = await gm.addToken("monsters/ogre", { column: 2, row: 1 });
    await gm.setChatMode("self");
    const journal = await openJournal(gm, gm, "[[/check str]] [[/damage 2 condition=prone]]{Rockfall}");
    await click(table, button(journal, "Ask the players: Strength check"));
    await click(table, button(journal, "Ask the players: Rockfall"));
    expect(await player.messages.getByRole("button", { name: /^Ask/ }).count()).toBe(0);

    await player.target(ogre);
    await player.queueDice(10);
    await click(table, button(player.messages, "Strength check"));
    expect(await lastMessage(gm)).toMatch(/Hero.*Strength.*10/is);
    await click(table, button(player.messages, "Rockfall"));
    expect([await hpOf(gm, hero), await hpOf(gm, ogre)]).toEqual([2, 20]);
    expect(await statusesOf(gm, hero)).toEqual(["prone"]);

    await player.run(async (uuid) => {
      const { type, system, rolls } = game.messages.contents.at(-1).toObject();
      Object.assign(system.actions[0].use.targets[0], { actor: uuid, token: "" });
      await ChatMessage.create({ type, rolls, system: { ...system, state: "assigned", receipts: [] } });
    }, ogre.actor.uuid ?? ogre.actor);
    expect(await gm.run(() => game.messages.contents.at(-1).system.state)).toBe("held");
    expect(await hpOf(gm, ogre)).toBe(20);
  });
});
