import { afterEach, beforeAll, expect, test } from "vitest";
import { describeTable } from "./harness/index.js";
import { button, click, closeWindows, input, ITEM_TYPES, openTab } from "./sheets-support.js";

const MARKUP = `<u class="leak">"'&amp;</u>`;

describeTable(
  "Who sees what on a sheet",
  (table) => {
    let gm, player;
    beforeAll(async () => {
      [gm, player] = await table.joinAll("gm", "player");
    });
    afterEach(async () => {
      for (const client of [gm, player]) await closeWindows(client);
      await gm.setSetting("ruleset", "double");
    });

    test("Limited shows the name, the picture and the public text, and an Observer can read but not change", async () => {
      const description = '<p>Very large.</p><section class="secret" id="secret-1"><p>Afraid.</p></section>';
      const ogre = await gm.addActor("monsters/ogre", { "system.description": description });
      await gm.setOwnership(ogre, "player", "LIMITED");
      const sheet = await player.openSheet(ogre);
      const content = sheet.locator(".window-content");
      expect((await content.textContent()).replaceAll(/\s+/g, " ").trim()).toBe("Ogre Very large.");
      expect(await content.innerHTML()).not.toMatch(/Afraid|<input/);

      await gm.setOwnership(ogre, "player", "OBSERVER");
      expect(await input(sheet, "HP").inputValue()).toBe("20");
      await openTab(sheet, "Lore");
      expect(await sheet.getByRole("heading", { name: "Rewards" }).isVisible()).toBe(true);
      expect(
        await content.locator(":is(input, select, textarea, button):enabled, prose-mirror").count(),
      ).toBe(0);
      await openTab(sheet, "Gear");
      await click(table, sheet.locator(".inventory .use").first());
      const weapon = player.page.locator(".pen-sheet.item");
      expect(await weapon.getByLabel("Penetration").isDisabled()).toBe(true);

      await gm.setOwnership(ogre, "player", "OWNER");
      expect(await input(sheet, "HP").isEnabled()).toBe(true);
    });

    test("a monster opens on its concept, its place in the dungeon, its attacks, tactics and weaknesses", async () => {
      const troll = await gm.addActor("monsters/troll");
      const { concept, dungeon, tactics, weaknesses } = await gm.read(troll, "system");
      const text = await (await gm.openSheet(troll)).innerText();
      for (const part of [
        concept,
        dungeon.text,
        tactics.goal,
        weaknesses[0].text,
        weaknesses[0].clue,
        "Bite",
      ]) {
        expect(text).toContain(part);
      }
    });

    test("a token with a name of its own has it in its sheet's title, for its owners", async () => {
      const hob = await gm.addToken("monsters/ogre", { name: "Hob <b>" });
      const sheet = await gm.openSheet(hob.actor);
      expect(await sheet.locator(".window-title").textContent()).toBe("Hob <b> · Monster: Ogre");
    });

    test("an ability's row gives its formula with the owner's numbers", async () => {
      const hero = await gm.addActor("characters/fighter");
      await gm.addItem(hero, "abilities/furnace-door");
      expect(await (await gm.openSheet(hero)).innerText()).toContain("Force + 2 fire");
    });

    test("tabs work by keyboard", async () => {
      const sheet = await gm.openSheet(await gm.addActor("characters/fighter"));
      await sheet.getByRole("tab", { name: "Fight" }).press("ArrowRight");
      expect(await sheet.getByRole("tab", { selected: true }).textContent()).toBe("Gear");
      expect(await input(sheet, "Gold").isVisible()).toBe(true);
    });

    test("markup in names and plain fields stays text", async () => {
      await gm.setSetting("ruleset", "dodge-parry");
      const feature = await gm.create("Item", { name: MARKUP, type: "feature" });
      const drVersus = [{ type: MARKUP, dr: 1 }];
      const own = {
        weapon: { tags: [MARKUP], damageType: MARKUP, properties: ["throwable"] },
        armor: { drVersus, equipped: true },
        class: { grants: [{ level: 1, uuid: feature.uuid }] },
      };
      const items = ITEM_TYPES.map((type) => ({ name: MARKUP, type, system: own[type] ?? {} }));
      const weaknesses = [{ text: MARKUP, clue: MARKUP, tags: [MARKUP], multiplier: 2 }];
      const system = {
        concept: MARKUP,
        powers: `</textarea>${MARKUP}`,
        sourceText: MARKUP,
        immune: [MARKUP],
        weaknesses,
        drVersus,
      };
      const hero = await gm.addActor({ name: MARKUP, type: "character", items, effects: [{ name: MARKUP }] });
      const others = [
        await gm.addActor({ name: MARKUP, type: "monster", system }),
        await gm.create("Item", items[5]),
      ];
      for (const document of others)
        expect(await input(await gm.openSheet(document), "Name").inputValue()).toBe(MARKUP);

      const sheet = await gm.openSheet(hero);
      await button(sheet, `Open ${MARKUP}`).first().focus();
      await gm.page.keyboard.press("Tab");
      await gm.page.keyboard.press("Tab");
      expect(await gm.page.getByRole("tooltip").innerText()).toContain(MARKUP);
      await openTab(sheet, "Gear");
      await input(sheet, `Quantity of ${MARKUP}`).first().fill(MARKUP);
      await button(sheet, `Delete ${MARKUP}`).first().click();
      await gm.page.getByText(`Delete ${MARKUP}?`).waitFor();
      await gm.page.getByText(`Quantity of ${MARKUP} must be`).waitFor();
      expect(await gm.page.locator(".leak").count()).toBe(0);
    });
  },
  { shared: true },
);
