import { expect, test } from "vitest";
import { describeFight, press } from "../harness/fight.js";
import { notices, warnings } from "../round/seats.js";
import { enter } from "../sheets-support.js";
import { pressTwice, sidebarButton } from "./support.js";

const creatorOf = (client) => client.page.locator(".pen-creator");
const radio = (client, name) => creatorOf(client).getByRole("radio", { name, exact: true });
const score = (client, name) => creatorOf(client).getByRole("spinbutton", { name });
const vitals = (client) => creatorOf(client).locator("dd").allTextContents();

function characters(client) {
  return client.run(() =>
    game.actors.map(({ name, img, system, items, prototypeToken, ownership }) => ({
      name,
      img,
      token: [prototypeToken.name, prototypeToken.actorLink],
      owners: game.users.filter((user) => !user.isGM && ownership[user.id] === 3).map((user) => user.name),
      abilities: Object.values(system.abilities),
      numbers: [system.level, system.hp.value, system.defense, system.coins.gp],
      items: items.map(
        (item) => `${item.name}${item.system.quantity > 1 ? ` ×${item.system.quantity}` : ""}`,
      ),
    })),
  );
}

describeFight("The creator", ["gm", "player"], (seats, table) => {
  async function choose(client, ...names) {
    for (const name of names) await radio(client, name).check();
    await table.idle();
  }

  test("makes what it showed, once, for the player chosen", async () => {
    const { gm, player } = seats;
    await gm.queueDice(6, 5, 3, 1, 2, 3, 4, 4, 4, 1, 1, 1, 6, 6, 6, 2, 3, 4);
    await sidebarButton(gm, "New character");
    await enter(table, creatorOf(gm).getByRole("textbox", { name: "Name" }), "<b>Maud</b>", "Tab");
    await choose(gm, "Fighter", "Soldier");
    await creatorOf(gm).getByLabel("Played by").selectOption(player.userId);
    expect(await vitals(gm)).toEqual(["10", "4", "6/14"]);

    await creatorOf(gm).getByRole("button", { name: "Create character" }).dblclick();
    await table.idle();
    expect(await characters(player)).toMatchObject([
      {
        name: "<b>Maud</b>",
        token: ["<b>Maud</b>", true],
        owners: [await player.run(() => game.user.name)],
        abilities: [14, 6, 12, 3, 18, 9],
        numbers: [1, 10, 4, 5],
        items: [
          "Fighter",
          "Sword",
          "Chain Shirt",
          "Light Wooden Shield",
          "Torch ×4",
          "Ration ×4",
          "Tinderbox",
          "Defend",
        ],
      },
    ]);
    expect(await player.run(() => game.user.character?.name)).toBe("<b>Maud</b>");
    expect(await notices(player)).toEqual([expect.stringContaining("Fighter, with the Soldier kit")]);
    expect(await creatorOf(gm).count()).toBe(0);
    await gm.page.getByRole("button", { name: "Attack with Sword" }).waitFor();
  });

  test("gives a Wizard the last two spells ticked, and no armor or shield", async () => {
    const { gm } = seats;
    await sidebarButton(gm, "New character");
    await choose(gm, "Wizard", "Soldier");
    const ticked = creatorOf(gm).getByRole("checkbox", { checked: true });
    for (const left of [2, 1]) {
      expect(await ticked.count()).toBe(left);
      await ticked.first().click();
      await table.idle();
    }
    for (const name of ["Butter", "Knit", "Last Words"]) {
      await creatorOf(gm).getByRole("checkbox", { name }).check();
      await table.idle();
    }
    await press(gm, "Create character", creatorOf(gm));
    const [{ items }] = await characters(gm);
    expect(items).toEqual(["Wizard", "Knit", "Last Words", "Sword", "Torch ×4", "Ration ×4", "Tinderbox"]);
  });

  test("refuses a bad score and a blank name, and shows a kit that is too heavy", async () => {
    const { gm } = seats;
    await sidebarButton(gm, "New character");
    await choose(gm, "Fighter", "Soldier");
    await enter(table, score(gm, "Strength"), "5", "Tab");
    for (const bad of ["", "2.5", "19"]) await enter(table, score(gm, "Strength"), bad, "Tab");
    expect(warnings(gm)).toEqual(Array(3).fill("A starting score is a whole number from 3 to 18."));
    await press(gm, "Create character", creatorOf(gm));
    expect([await score(gm, "Strength").inputValue(), await characters(gm)]).toEqual(["19", []]);
    await score(gm, "Wisdom").fill("2");
    await press(gm, "Create character", creatorOf(gm));
    expect([warnings(gm).length, await characters(gm)]).toEqual([1, []]);
    await enter(table, score(gm, "Wisdom"), "12", "Tab");
    await enter(table, score(gm, "Strength"), "5", "Tab");
    expect(await creatorOf(gm).getByRole("status").textContent()).toBe("Encumbered: 15 ft");

    await enter(table, creatorOf(gm).getByRole("textbox", { name: "Name" }), "  ");
    expect(await score(gm, "Strength").evaluate((field) => field.matches(":focus"))).toBe(true);
    await press(gm, "Create character", creatorOf(gm));
    expect(warnings(gm)).toEqual(["Give the character a name first."]);
    await gm.page.keyboard.press("Escape");
    await creatorOf(gm).waitFor({ state: "detached" });
    expect(await characters(gm)).toEqual([]);
  });

  test("leaves everything to chance in one click, and tells no player of a character that is nobody's", async () => {
    const { gm, player } = seats;
    await sidebarButton(gm, "New character");
    // It rolls scores of its own as it opens.
    await creatorOf(gm).waitFor();
    await gm.queueDice(...Array(18).fill(2));
    await pressTwice(table, creatorOf(gm).getByRole("button", { name: "Surprise me" }));
    expect([await gm.messages.count(), await player.messages.count()]).toEqual([1, 0]);
    const [made, ...others] = await characters(gm);
    expect([made.abilities, made.numbers[0], others]).toEqual([Array(6).fill(6), 1, []]);
    expect(made.name).toMatch(/^\w+ \S/);
    expect(made.items).toEqual(expect.arrayContaining(["Torch ×4", "Ration ×4"]));
  });

  test("fills in a player's blank character, which keeps what it had", async () => {
    const { gm, player } = seats;
    await player.page.getByRole("tab", { name: "Actors" }).click();
    expect(await player.page.locator(".pen-campaign button").allTextContents()).toEqual(["Party"]);
    const blank = await gm.addActor(
      {
        name: "Blank",
        type: "character",
        img: "icons/svg/skull.svg",
        system: { coins: { gp: 3 }, abilities: { str: 15 } },
      },
      { owner: "player" },
    );
    const token = await gm.addToken(blank);
    await gm.addItem(blank, "gear/soap");

    await sidebarButton(player, "New character");
    await choose(player, "Barbarian", "Soldier");
    await enter(table, creatorOf(player).getByRole("textbox", { name: "Name" }), "Hob");
    await press(player, "Create character", creatorOf(player));
    expect(await characters(gm)).toMatchObject([
      {
        name: "Hob",
        img: "icons/svg/skull.svg",
        abilities: [15, 10, 10, 10, 10, 10],
        numbers: [1, 20, 2, 8],
        items: [
          "Soap",
          "Barbarian",
          "Sword",
          "Light Wooden Shield",
          "Torch ×4",
          "Ration ×4",
          "Tinderbox",
          "Rage",
        ],
      },
    ]);
    expect(await gm.read(token, "name")).toBe("Hob");
    expect(warnings(player)).toEqual([]);
  });

  test("opens from the blank sheet, offers the GM's own class, and won't fill a character in twice", async () => {
    const { gm, player } = seats;
    const witch = await gm.create("Item", {
      name: "Witch",
      type: "class",
      system: { key: "witch" },
      ownership: { default: 2 },
    });
    const blank = await gm.addActor({ name: "Blank", type: "character" }, { owner: "player" });
    await press(player, "Make this character", await player.openSheet(blank));
    await choose(player, "Witch");
    await gm.addItem(blank, "classes/fighter");
    await press(player, "Create character", creatorOf(player));
    expect(warnings(player)).toEqual([expect.stringContaining("has no class yet")]);
    expect((await characters(gm))[0].items).toEqual(["Fighter", "Defend"]);
    await gm.delete(witch);
  });
});
