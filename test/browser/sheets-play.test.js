import { afterEach, beforeAll, expect, test } from "vitest";
import { idOf } from "../../tools/packs/ids.ts";
import { describeTable } from "./harness/index.js";
import { button, click, closeWindows, drop, enter, input, openTab, warnings } from "./sheets-support.js";

const packed = (path) => `Compendium.pennetra.${path.split("/")[0]}.Item.${idOf(path)}`;
const row = (sheet, name) => sheet.locator(".attack", { hasText: name });
const stat = (within, id) => within.locator(`[data-stat=${id}]`);
const shown = async (within, id) => (await stat(within, id).innerText()).replaceAll(/\s/g, "");

describeTable(
  "Playing from a sheet",
  (table) => {
    let gm, player;
    const addHero = (what = "characters/fighter") => gm.addActor(what, { owner: "player" });
    const itemNames = (actor) =>
      gm.run(async (uuid) => (await fromUuid(uuid)).items.map(({ name }) => name), actor.uuid);
    const lastCard = () =>
      gm.run(
        () =>
          game.messages.contents.findLast(({ type }) => type === "action").system.toObject().actions[0]
            .attack,
      );
    const cardCount = () => gm.run(() => game.messages.filter(({ type }) => type === "action").length);

    beforeAll(async () => {
      [gm, player] = await table.joinAll("gm", "player");
    });
    afterEach(async () => {
      for (const client of [gm, player]) {
        await closeWindows(client);
        warnings(client);
      }
      await gm.setSetting("ruleset", "double");
    });

    test("final dice are shown, and explain themselves on hover and on focus", async () => {
      const hero = await addHero();
      await gm.addItem(hero, "weapons/sword", { name: "Gleam", "system.magic": true });
      const sheet = await player.openSheet(hero);
      const gleam = row(sheet, "Gleam");
      expect([await shown(gleam, "penetration"), await shown(gleam, "damage")]).toEqual(["d10", "d6+1"]);
      expect(await shown(row(sheet, "Unarmed"), "penetration")).toBe("d6");

      const tooltip = player.page.getByRole("tooltip");
      await stat(gleam, "penetration").hover();
      await tooltip.getByText("d6 Gleam, +1 step Fighter, +1 step magic = d10").waitFor();
      await input(sheet, "HP").focus();
      await player.page.keyboard.press("Tab");
      expect(await tooltip.innerText()).toBe("5 base, +10 Fighter levels = 15");
      await player.page.keyboard.press("Tab");
      expect(await tooltip.innerText()).toBe("3 Chain Shirt, +1 Light Wooden Shield = 4");

      await gm.setSetting("ruleset", "simple");
      expect(await shown(gleam, "damage")).toBe("4+1");
    });

    test("a Shift-click attacks once with the bonus switched on, which then clears", async () => {
      const hero = await addHero("characters/adventurer");
      await gm.addItem(hero, "weapons/dagger", { name: "Knife" });
      await gm.addToken(hero, { column: 1, row: 1 });
      await player.target(await gm.addToken("monsters/giant", { column: 2, row: 1 }));
      const sheet = await player.openSheet(hero);
      await click(table, button(sheet, "Bonus"));
      await click(table, button(sheet, "Attack with Knife"), { modifiers: ["Shift"], clickCount: 2 });
      expect(await cardCount()).toBe(1);
      expect(await lastCard()).toMatchObject({
        swings: [{ situation: { bonus: true, penalty: false } }],
        strike: { ranged: false },
      });
      expect(await button(sheet, "Bonus").getAttribute("aria-pressed")).toBe("false");

      await click(table, button(sheet, "Throw Knife"), { modifiers: ["Shift"] });
      expect(await lastCard()).toMatchObject({
        swings: [{ situation: { bonus: false } }],
        strike: { ranged: true },
      });
    });

    test("a broken weapon says so, doesn't attack, and can be mended", async () => {
      const hero = await addHero();
      const bow = await gm.addItem(hero, "weapons/bow", { "system.broken": true });
      const sheet = await player.openSheet(hero);
      const before = await cardCount();
      await click(table, button(sheet, "Attack with Bow"), { force: true });
      expect(warnings(player)).toEqual([expect.stringContaining("broken")]);
      expect([await cardCount(), await row(sheet, "Bow").innerText()]).toEqual([
        before,
        expect.stringContaining("broken"),
      ]);
      await click(table, button(sheet, "Mend Bow"));
      expect(await gm.read(bow, "system.broken")).toBe(false);
      expect(await button(sheet, "Attack with Bow").isEnabled()).toBe(true);
    });

    test("an ability is used from its row, which says when none is left", async () => {
      const hero = await addHero();
      const system = {
        powers: [{ uses: { max: 1 }, effects: [{ kind: "damage", formula: "1d6", type: "fire" }] }],
        description: "<p>A short flame.</p>",
      };
      const spark = await gm.addItem(hero, { name: "Spark", type: "ability", system });
      const sheet = await player.openSheet(hero);
      expect(await sheet.locator(".abilities").innerText()).toMatch(/A short flame.*1d6 fire.*1 of 1 left/s);
      await click(table, button(sheet, "Use Spark"));
      expect(await gm.read(spark, "system.powers.0.uses.spent")).toBe(1);
      expect(await button(sheet, "Use Spark").isDisabled()).toBe(true);
    });

    test("effects and Rage don't compound on each save, and leave nothing behind", async () => {
      const hero = await gm.addActor("characters/barbarian");
      await gm.update(hero, { "system.defense": 2 });
      const sheet = await gm.openSheet(hero);
      const numbers = async () => [
        await shown(sheet, "defense"),
        await shown(row(sheet, "Unarmed"), "damage"),
      ];
      expect(await numbers()).toEqual(["2", "d4+1"]);
      await click(table, button(sheet, "Rage"));
      expect(await button(sheet, "Total Defense").getAttribute("aria-description")).toMatch(/rag/i);
      expect(await sheet.getByRole("list", { name: "Conditions" }).innerText()).toBe("Raging");

      await openTab(sheet, "Effects");
      await click(table, button(sheet, "New effect"));
      const effect = await gm.run(async (uuid) => {
        const made = (await fromUuid(uuid)).effects.getName("New effect");
        const opened = made.sheet.rendered;
        await made.sheet.close();
        return { uuid: made.uuid, opened };
      }, hero.uuid);
      expect(effect.opened).toBe(true);
      const change = { key: "system.bonuses.defense", value: "1" };
      await gm.update(
        effect,
        table.generation < 14
          ? { changes: [{ ...change, mode: 2 }] }
          : { "system.changes": [{ ...change, type: "add" }] },
      );
      await openTab(sheet, "Fight");
      for (const score of ["5", "6", "7", "8", "9"]) {
        await enter(table, input(sheet, "Wisdom"), score);
        expect(await numbers()).toEqual(["3", "d6+1"]);
      }

      await openTab(sheet, "Effects");
      await click(table, button(sheet, "On: New effect"));
      expect(await shown(sheet, "defense")).toBe("2");
      await button(sheet, "Delete New effect").click();
      await click(table, button(gm.page, "Yes"));
      await click(table, button(sheet, "Raging"));
      await openTab(sheet, "Fight");
      expect([await numbers(), await gm.read(hero, "effects")]).toEqual([["2", "d4+1"], []]);
    });

    test("each drop from a pack adds one item, which can be sorted, equipped and deleted", async () => {
      for (const client of [gm, player]) {
        const hero = await addHero({ name: "Blank", type: "character" });
        const sheet = await client.openSheet(hero);
        await drop(table, sheet, packed("weapons/sword"));
        for (const score of ["11", "12"]) await enter(table, input(sheet, "Strength"), score);
        await drop(table, sheet, packed("weapons/sword"));
        expect(await itemNames(hero)).toEqual(["Sword", "Sword"]);
        for (const _ of [1, 2]) await drop(table, sheet, packed("gear/ration"));
        const { quantity } = await gm.read(packed("gear/ration"), "system");
        expect((await gm.read(hero, "items")).slice(2)).toMatchObject([
          { system: { quantity: 2 * quantity } },
        ]);
        await closeWindows(client);
      }
      const hero = await addHero({ name: "Sorter", type: "character" });
      const sheet = await player.openSheet(hero);
      for (const path of ["weapons/sword", "weapons/bow", "weapons/mace", "armor/full-plate"])
        await drop(table, sheet, packed(path));
      const order = () => sheet.locator(".attack .name").allInnerTexts();
      expect(await order()).toEqual(["Sword", "Bow", "Mace", "Unarmed"]);
      await button(sheet, "Attack with Sword").focus();
      for (const _ of [1, 2]) {
        await player.page.keyboard.press("Alt+ArrowDown");
        await table.idle();
      }
      expect(await order()).toEqual(["Bow", "Mace", "Sword", "Unarmed"]);
      await row(sheet, "Sword").dragTo(row(sheet, "Bow"));
      await table.idle();
      expect(await order()).toEqual(["Sword", "Bow", "Mace", "Unarmed"]);

      await drop(table, sheet, packed("weapons/club"));
      expect(await order()).toEqual(["Sword", "Bow", "Mace", "Club", "Unarmed"]);

      await openTab(sheet, "Gear");
      await click(table, button(sheet, "Equip Full Plate"));
      expect(await shown(sheet, "defense")).toBe("4");
      await button(sheet, "Delete Full Plate").click();
      await click(table, button(player.page, "No"));
      expect(await itemNames(hero)).toContain("Full Plate");
      await button(sheet, "Delete Full Plate").click();
      await click(table, button(player.page, "Yes"));
      expect(await shown(sheet, "defense")).toBe("1");
    });

    test("a GM makes a class from sheets alone, and its features follow its level", async () => {
      const witch = await gm.create("Item", { name: "Witch", type: "class" });
      const hex = await gm.create("Item", { name: "Hex", type: "ability" });
      const classSheet = await gm.openSheet(witch);
      const zone = classSheet.locator(".grants");
      for (const uuid of [hex.uuid, hex.uuid, packed("weapons/sword")]) await drop(table, zone, uuid);
      expect(warnings(gm)).toEqual([
        expect.stringContaining("already"),
        expect.stringContaining("Sword is neither"),
      ]);
      await classSheet.getByLabel("Choose one").selectOption({ label: "Defend" });
      await click(table, button(classSheet, "Grant"));
      await enter(table, input(classSheet, "Level that grants Defend"), "3");

      const hero = await gm.addActor({ name: "Nan", type: "character" });
      const sheet = await gm.openSheet(hero);
      await drop(table, sheet, witch.uuid);
      await openTab(sheet, "Classes");
      const listed = () => sheet.locator(".class .name").allInnerTexts();
      expect(await listed()).toEqual(["Witch", "Hex"]);
      await enter(table, input(sheet, "Level in Witch"), "3");
      expect(await listed()).toEqual(["Witch", "Defend", "Hex"]);
      await enter(table, input(sheet, "Level in Witch"), "11");
      expect(await input(sheet, "Level in Witch").inputValue()).toBe("3");
    });

    test("regions of the body go on and off by click and by key, and the Coverage Factor follows", async () => {
      await gm.setSetting("ruleset", "dodge-parry");
      const armor = await gm.create("Item", "armor/leather");
      const sheet = await gm.openSheet(armor);
      const region = (name) => sheet.getByRole("checkbox", { name });
      const factor = () => sheet.locator(".factor b").innerText();
      expect(await factor()).toBe("10");
      await click(table, region("Upper torso (Rear)"));
      expect(await factor()).toBe("7");
      await region("Skull (Front)").press("Space");
      await table.idle();
      expect([await factor(), await region("Skull (Front)").isChecked()]).toEqual(["8", true]);
      expect(await sheet.locator(":focus").getAttribute("aria-label")).toBe("Skull (Front)");
      expect(await gm.read(armor, "system.coverage.rear")).toEqual(["lowerTorso"]);
    });

    test("Dodge & Parry shows parries, DR and the tower shield only while it is the ruleset", async () => {
      const hero = await addHero();
      const token = await gm.addToken(hero, { column: 5, row: 5 });
      await player.target(await gm.addToken("monsters/giant", { column: 6, row: 5 }));
      const sheet = await player.openSheet(hero);
      expect(await sheet.textContent()).not.toMatch(/Dodge|Parr|\bDR\b|Coverage/);

      await gm.setSetting("ruleset", "dodge-parry");
      expect([
        await shown(sheet, "dodge"),
        await shown(sheet, "parry"),
        await shown(row(sheet, "Sword"), "attack"),
      ]).toEqual(["10", "+6", "+4"]);
      const picture = (name) => sheet.getByRole("img", { name }).count();
      for (const name of ["Upper torso (Front): DR 4", "Face (Front): bare", "Shield: 2 of 2 left"])
        expect(await picture(name), name).toBe(1);

      await gm.run(async (tokenId) => {
        const combat = await Combat.implementation.create({ scene: game.scenes.active.id, active: true });
        await combat.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: game.scenes.active.id }]);
        await combat.startCombat();
      }, token.id);
      await click(table, button(sheet, "Free attack"));
      await click(table, button(sheet, "Attack with Sword"), { modifiers: ["Shift"] });
      expect(await picture("Opportunity: 0 of 1 left")).toBe(1);
      await gm.run(async () => (await game.combat.nextRound()).round);
      expect(await picture("Opportunity: 1 of 1 left")).toBe(1);

      await gm.addItem(hero, "armor/tower-shield", { "system.equipped": true });
      for (const _ of [1, 2]) await click(table, button(sheet, "Turn the shield to face southeast"));
      expect(
        await gm.messages.filter({ hasText: "Turns it to face southeast, in place of moving" }).count(),
      ).toBe(1);
      await gm.run(async (uuid) => {
        await (await fromUuid(uuid)).toggleStatusEffect("grappled");
      }, hero.uuid);
      await click(table, button(sheet, "Turn the shield to face west"), { force: true });
      expect(warnings(player)).toEqual([expect.stringContaining("grappled creature")]);
      expect(await gm.read(hero, "system.shieldFacing")).toBe(315);
      expect(await sheet.getByRole("status").innerText()).toBe("Tower shield faces southeast");
    });

    test("a new character's tokens share its sheet's HP, and a new monster's don't", async () => {
      for (const [type, linked] of [
        ["character", true],
        ["monster", false],
      ]) {
        const actor = await gm.addActor({ name: "New", type });
        const token = await gm.addToken(actor, { column: 9, row: linked ? 1 : 2 });
        const elsewhere = await gm.create("Scene", { name: "Elsewhere" });
        const draft = await gm.run(
          async (uuid) => (await (await fromUuid(uuid)).getTokenDocument()).toObject(),
          actor.uuid,
        );
        const twin = await gm.create("Token", draft, { parent: elsewhere });
        await enter(table, input(await gm.openSheet(token.actor), "HP"), "1");
        expect((await gm.read(twin, "actor.system.hp.value")) === 1).toBe(linked);
        expect((await input(await gm.openSheet(actor), "HP").inputValue()) === "1").toBe(linked);
        expect(await gm.read(token, "bar1.attribute")).toBe("hp");
      }
    });
  },
  { shared: true },
);
