import { expect, test } from "vitest";
import { idOf } from "../../tools/packs/ids.ts";
import { describeFight, placeCharacter, press } from "./harness/fight.js";

const words = async (locator) => (await locator.innerText()).replaceAll(/\s+/g, " ").trim();

describeFight("The odds", ["gm", "player"], (seats, table) => {
  async function hoverOdds(client, sheet, name) {
    await client.page.mouse.move(0, 0);
    const tip = client.page.locator("#tooltip .pen-odds-hover");
    await tip.waitFor({ state: "hidden" });
    await sheet.getByRole("button", { name }).hover();
    await tip.waitFor();
    return words(tip);
  }

  test("an attack shows its odds on focus and on hover, and keeps a target's secrets", async () => {
    const { gm, player } = seats;
    await gm.setSetting("ruleset", "simple");
    const hero = await placeCharacter(gm, { items: ["weapons/silver-dagger"] });
    const wolf = await gm.addToken("monsters/werewolf", {
      column: 2,
      row: 1,
      name: "<b>Miller</b>",
      displayName: 0,
    });
    const sheet = await player.openSheet(hero.actor);
    const attack = sheet.getByRole("button", { name: "Attack with Silver Dagger" });
    expect(await attack.getAttribute("data-tooltip-html")).toBeNull();

    await attack.press("Shift+Tab");
    await player.page.keyboard.press("Tab");
    const tip = player.page.locator("#tooltip .pen-odds-hover");
    await tip.waitFor();
    expect(await words(tip)).toMatch(
      /Unarmored \(Defense 1\) 100% 6\.5 Leather \(Defense 2\) 75% 3\.5 .* 0% 0\.0$/,
    );

    await player.target(wolf);
    await press(player, "Bonus", sheet);
    // Silver would double this, and bare hands would do nothing.
    expect(await hoverOdds(player, sheet, "Attack with Silver Dagger")).toMatch(
      /^Hit Damage [\w ]+ 100% 6\.5 Any secret/,
    );
    expect(await words(tip)).not.toMatch(/Miller|Werewolf/);
    expect(await hoverOdds(player, sheet, "Attack with Unarmed")).toContain("100% 5.5");

    await gm.target(wolf);
    const gmSheet = await gm.openSheet(hero.actor);
    expect(await hoverOdds(gm, gmSheet, "Attack with Silver Dagger")).toBe(
      "Hit Damage <b>Miller</b> 75% 7.0",
    );
    expect(await hoverOdds(gm, gmSheet, "Attack with Unarmed")).toContain("75% 0.0");
  });

  test("the window compares classes, weapons and rulesets", async () => {
    const { gm, player } = seats;
    await gm.addActor("monsters/ogre");
    await player.run(() => new (game.settings.menus.get("pennetra.odds").type)().render({ force: true }));
    const odds = player.page.locator("#pennetra-odds");
    const row = async (number) => {
      await table.idle();
      const cells = await odds.locator(`tbody tr:nth-child(${number}) td`).allInnerTexts();
      return cells.join(" ").replaceAll(/\s+/g, " ");
    };
    expect(await odds.locator(".chart .name").allInnerTexts()).toEqual([
      "Adventurer 1 · Dagger",
      "Fighter 1 · Sword",
      "Fighter 3 · Sword",
      "Barbarian 1 · Greataxe",
    ]);
    expect(await odds.getByLabel("Attacker 1").textContent()).not.toContain("Ogre");
    // These are the figures that the command prints for the manual.
    expect([await row(1), await row(3)]).toEqual(["7.1 4.2 2.5 1.6 0.8", "9.8 7.2 5.2 4.1 3.2"]);
    await odds.getByLabel("Strong").first().click();
    expect(await row(1)).toMatch(/^8\.1 /);
    await odds.getByLabel("Strong").first().click();
    await table.idle();
    expect(await words(odds.locator(".details").last())).toMatch(/^d8 d10 /);
    await odds.getByLabel("Raging").click();
    await table.idle();
    expect(await words(odds.locator(".details").last())).toMatch(/^d8 d8 /);

    await odds.getByRole("radio", { name: "Maneuver" }).click();
    expect([await row(2), await row(3)]).toEqual(["– – – – –", "22% 18% 19% 18% 15%"]);
    await odds.getByLabel("Two targets").click();
    expect(await row(3)).toBe("72% 56% 42% 30% 22%");

    await odds.getByLabel("Hit chance").click();
    await odds.getByLabel("Ruleset 1").selectOption("dodge-parry");
    const dodge = odds.getByRole("textbox", { name: "Dodge" });
    await dodge.fill("1d6");
    await dodge.press("Enter");
    await table.idle();
    expect([player.notifications.pop().message, await dodge.inputValue()]).toEqual([
      "Dodge takes a whole number from 0 to 99.",
      "10",
    ]);
    await dodge.fill("15");
    await odds.getByLabel("Bonus").click({ delay: 100 });
    expect(await row(1)).toBe("40% 40% 40% 40% 40% 40% can't hurt");

    await odds.getByLabel("Ruleset 1").selectOption("simple");
    await odds.getByRole("radio", { name: "Plate (Defense 4)", exact: true }).click();
    await table.idle();
    expect(await odds.getByRole("img").first().getAttribute("aria-label")).toBe("4 damage: 50%");

    await press(player, "Remove row 2", odds);
    await press(player, "Add a row", odds);
    expect(await odds.locator("select:focus").getAttribute("aria-label")).toBe("Attacker 4");
    const names = await odds.locator("[data-field=who] option:checked").allTextContents();
    expect(names).toEqual(["Adventurer 1", "Fighter 3", "Barbarian 1", "Barbarian 1"]);
  });

  test("a sheet opens the window on its own weapons", async () => {
    const { gm } = seats;
    const token = await gm.addToken("monsters/ogre");
    await press(gm, "Odds", await gm.openSheet(token.actor));
    const odds = gm.page.locator("#pennetra-odds");
    expect(await odds.locator(".chart .name").allInnerTexts()).toEqual(["Ogre · Gatepost"]);
    expect(await words(odds.locator(".details"))).toBe("d10 d10");

    const club = await gm.run(
      async (uuid) => (await fromUuid(uuid)).items.getName("Gatepost").uuid,
      token.actor.uuid ?? token.actor,
    );
    await gm.update(club, { "system.damageDie": 12 });
    await expect.poll(() => words(odds.locator(".details"))).toBe("d10 d12");
    await odds.getByLabel("Attacker 1").selectOption({ label: "Fighter 1" });
    await expect.poll(() => odds.locator(".chart .name").allInnerTexts()).toEqual(["Fighter 1 · Gatepost"]);
    expect(await odds.locator("[data-field=weapon] option:checked").textContent()).toBe("Gatepost");
    await press(gm, "Odds", await gm.openSheet(token.actor));

    await gm.delete(token);
    await odds.getByLabel("Hit chance").click();
    await table.idle();
    expect(await odds.locator("tbody tr").count()).toBe(4);

    await press(gm, "Close Window", odds);
    await press(
      gm,
      "Odds",
      await gm.openSheet(`Compendium.pennetra.monsters.Actor.${idOf("monsters/bear")}`),
    );
    expect(await odds.locator(".chart .name").allInnerTexts()).toEqual(["Bear · Paws"]);
  });
});
