import { expect, test } from "vitest";
import { idOf } from "../../../tools/packs/ids.ts";
import { SHIFT, strike } from "../harness/fight.js";
import { describeTable } from "../harness/index.js";
import { clicksOn, notices, seatUsers, warnings } from "./seats.js";

const packed = (address) => `Compendium.pennetra.${address.split("/")[0]}.Item.${idOf(address)}`;

describeTable(
  "Classes",
  (table) => {
    const seats = seatUsers(table);

    const newCharacter = (data = {}) =>
      seats.gm.addActor({ name: "Tam", type: "character", ...data }, { owner: "player" });
    const hp = (actor) => seats.player.read(actor, "system.hp");

    async function itemsOf(actor, ...types) {
      const items = await seats.player.read(actor, "items");
      return items.filter(({ type }) => types.includes(type));
    }

    async function granted(actor) {
      return (await itemsOf(actor, "feature", "ability")).map(({ name }) => name).sort();
    }

    async function classOf(actor, key) {
      const { _id } = (await itemsOf(actor, "class")).find(({ system }) => system.key === key);
      return `${actor.uuid}.Item.${_id}`;
    }

    /** Drops an item on the actor's sheet, as the compendium and the sidebar do. */
    async function drop(client, actor, uuid) {
      const sheet = await client.openSheet(actor);
      const dataTransfer = await client.page.evaluateHandle((item) => {
        const transfer = new DataTransfer();
        transfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: item }));
        return transfer;
      }, uuid);
      await sheet.locator(".window-content").dispatchEvent("drop", { dataTransfer });
      await table.idle();
    }

    test("follow the level up and down, once, with the player in two tabs", async () => {
      const { player, gm } = seats;
      const bystander = await table.visit("player2");
      const secondTab = await table.join("player");
      const tam = await newCharacter();

      await drop(player, tam, packed("classes/fighter"));
      expect(await granted(tam)).toEqual(["Defend"]);
      expect(await hp(tam)).toEqual({ value: 10, max: 10 });

      await gm.update(tam, { "system.hp.value": 7 });
      await drop(secondTab, tam, packed("classes/fighter"));
      expect(await itemsOf(tam, "class")).toMatchObject([{ system: { level: 2 } }]);
      expect(await hp(tam)).toEqual({ value: 12, max: 15 });

      const fighter = await classOf(tam, "fighter");
      const writes = await table.writesDuring(() => player.update(fighter, { "system.level": 4 }));
      expect(writes.map(({ action, documentName }) => `${action} ${documentName}`)).toEqual([
        "update Item",
        "create ChatMessage",
        "create Item",
        "update Actor",
        "delete ChatMessage",
        "create ChatMessage",
      ]);
      expect(await granted(tam)).toEqual([
        "Defend",
        "Extra Attacks",
        "Mighty Maneuvers",
        "Mighty Maneuvers (d6)",
      ]);
      expect((await notices(bystander)).at(-1)).toBe(
        "Fighter 4 Now level 4 Maximum HP 15 → 25 Feature Extra Attacks Feature Mighty Maneuvers (d6)",
      );

      await gm.update(fighter, { "system.level": 1 });
      expect(await granted(tam)).toEqual(["Defend"]);
      expect(await hp(tam)).toEqual({ value: 7, max: 10 });

      await player.delete(fighter);
      expect(await granted(tam)).toEqual([]);
      expect(await hp(tam)).toEqual({ value: 1, max: 4 });
      expect(await notices(bystander)).toHaveLength(3);
      expect(bystander.notifications).toEqual([]);
      await secondTab.leave();
    });

    test("count each of several quick changes once", async () => {
      const brenna = await seats.gm.addActor("characters/fighter", { owner: "player", "system.hp.value": 9 });
      await seats.player.run(
        async (uuid) => {
          const fighter = await fromUuid(uuid);
          await Promise.all([3, 4, 5].map((level) => fighter.update({ "system.level": level })));
        },
        await classOf(brenna, "fighter"),
      );
      expect(await hp(brenna)).toEqual({ value: 24, max: 30 });
      expect(await granted(brenna)).toHaveLength(4);
    });

    test("mix, up to ten levels in all", async () => {
      const { player } = seats;
      const tam = await newCharacter();
      const fighter = await player.addItem(tam, "classes/fighter", { "system.level": 9 });
      await drop(player, tam, packed("classes/barbarian"));
      expect(await hp(tam)).toEqual({ value: 65, max: 65 });
      expect(await granted(tam)).toContain("Rage");

      await drop(player, tam, packed("classes/barbarian"));
      await drop(player, tam, packed("classes/adventurer"));
      const sheet = await player.openSheet(tam);
      await sheet.getByRole("tab", { name: "Classes" }).click();
      await sheet.getByLabel("Level in Fighter").fill("10");
      await player.page.keyboard.press("Enter");
      await table.idle();
      expect(await sheet.getByLabel("Level in Fighter").inputValue()).toBe("9");
      expect(warnings(player)).toEqual(
        Array(3).fill(expect.stringMatching(/Tam would have 11 levels.*at most 10/)),
      );
      expect(await player.read(tam, "system.level")).toBe(10);

      await player.delete(fighter);
      expect(await granted(tam)).toEqual(["Rage"]);
      await sheet.getByLabel("Level in Barbarian").fill("11");
      await player.page.keyboard.press("Enter");
      await table.idle();
      expect(warnings(player)).toEqual([expect.stringContaining("10")]);
      expect(await player.read(tam, "system.level")).toBe(1);
    });

    test("come with an actor made in one go, and are counted together", async () => {
      const { gm } = seats;
      const [fighter, barbarian] = await Promise.all(
        ["fighter", "barbarian"].map((key) => gm.read(packed(`classes/${key}`))),
      );
      const at = (level, item) => ({ ...item, system: { ...item.system, level } });
      const tam = await newCharacter({ items: [at(2, fighter), at(1, barbarian)] });
      expect(await granted(tam)).toEqual(["Defend", "Mighty Maneuvers", "Rage"]);
      expect(await granted(await gm.addActor("characters/barbarian"))).toEqual(["Quaff", "Rage"]);

      const tooMany = [at(6, fighter), at(5, barbarian)];
      await expect(newCharacter({ items: tooMany })).rejects.toThrow("not created");
      const blank = await newCharacter();
      await gm.run(
        async ({ uuid, items }) => {
          await (await fromUuid(uuid)).createEmbeddedDocuments("Item", items);
        },
        { uuid: blank.uuid, items: tooMany },
      );
      expect(await gm.read(blank, "system.level")).toBe(6);
      expect(warnings(gm)).toEqual(Array(2).fill(expect.stringContaining("11 levels")));
    });

    test("are known by key when everything is renamed", async () => {
      const { gm, player } = seats;
      const ulf = await gm.addActor("characters/barbarian", { owner: "player" });
      for (const { _id, name } of await itemsOf(ulf, "class", "feature"))
        await gm.update(`${ulf.uuid}.Item.${_id}`, { name: `${name} auf Deutsch` });
      await drop(player, ulf, packed("classes/barbarian"));
      expect(await granted(ulf)).toEqual(["Mighty Strength", "Quaff auf Deutsch", "Rage auf Deutsch"]);
      await player.update(await classOf(ulf, "barbarian"), { "system.level": 1 });
      expect(await granted(ulf)).toEqual(["Rage auf Deutsch"]);

      const knight = await newCharacter();
      await gm.addItem(knight, "classes/fighter", { name: "Kämpfer" });
      await gm.addItem(knight, "armor/full-plate", { name: "Plattenrüstung", "system.equipped": true });
      await clicksOn(table).act(player, ulf, "Rage");
      await strike(player, ulf, "Handaxe", await gm.addToken(knight), [4, 4], SHIFT);
      const card = await gm.run(() => game.messages.contents.at(-1).system.toObject().actions[0].attack);
      expect(card).toMatchObject({
        strike: { penetration: 6, damageDie: 8 },
        targets: [{ defender: { defense: 4 } }],
      });
      expect([await granted(knight), await hp(knight)]).toEqual([["Defend"], { value: 5, max: 10 }]);
    });

    test("of a GM's own making work, and a dead link is reported", async () => {
      const { gm, player } = seats;
      const spell = await gm.create("Item", { name: "<i>Spark</i>", type: "ability" });
      const grants = [
        { level: 1, uuid: spell.uuid },
        { level: 1, uuid: packed("classes/defend") },
        { level: 2, uuid: "Item.0000000000000000" },
      ];
      const witch = await gm.create("Item", { name: "Witch", type: "class", system: { grants } });
      const tam = await newCharacter();
      const fighter = await player.addItem(tam, "classes/fighter");

      await drop(gm, tam, witch.uuid);
      expect(await granted(tam)).toEqual(["<i>Spark</i>", "Defend"]);
      expect((await notices(player)).at(-1)).toContain("&lt;i&gt;Spark&lt;/i&gt;");
      await player.delete(fighter);
      expect(await granted(tam)).toEqual(["<i>Spark</i>", "Defend"]);

      await drop(gm, tam, witch.uuid);
      expect(await gm.read(tam, "system.level")).toBe(2);
      expect(warnings(gm)).toEqual([expect.stringMatching(/^Witch grants.*Item\.0{16}/)]);
    });

    test("keep armor off a Barbarian, but not a shield", async () => {
      const { gm, player } = seats;
      const ulf = await gm.addActor("characters/barbarian", { owner: "player" });
      const armor = await player.addItem(ulf, "armor/leather", { "system.equipped": true });
      await player.update(armor, { "system.equipped": true });
      expect(await player.read(armor, "system.equipped")).toBe(false);
      expect(warnings(player)).toEqual(
        Array(2).fill(expect.stringContaining("Barbarian class forbids armor")),
      );
      await player.addItem(ulf, "armor/buckler", { "system.equipped": true });
      expect(await player.read(ulf, "system.defense")).toBe(2);
    });

    test("armor has its effects only while it is worn and allowed", async () => {
      const { player } = seats;
      const tam = await newCharacter();
      const effects = [{ name: "Ward", changes: [{ key: "system.bonuses.defense", mode: 2, value: "1" }] }];
      const armor = await player.addItem(tam, "armor/leather", { effects });
      const defense = () => seats.player.read(tam, "system.defense");
      expect(await defense()).toBe(1);
      await player.update(armor, { "system.equipped": true });
      expect(await defense()).toBe(3);
      await player.addItem(tam, "classes/barbarian");
      expect(await defense()).toBe(1);
    });

    test("new items get an icon, and a weapon its flat damage", async () => {
      const { gm } = seats;
      const weapon = (system) => gm.create("Item", { name: "Axe", type: "weapon", system });
      expect(await gm.read(await weapon({ damageDie: 10 }), "system.flatDamage")).toBe(6);
      expect(await gm.read(await weapon({ damageDie: 8, flatDamage: 4 }), "system.flatDamage")).toBe(4);
      const icons = await gm.run(async () => {
        const types = Object.keys(CONFIG.Item.dataModels);
        const items = await Item.implementation.createDocuments(types.map((type) => ({ name: type, type })));
        return items.map(({ img }) => img);
      });
      expect(new Set(icons).size).toBe(icons.length);
      expect(icons.filter((img) => !img.startsWith("systems/pennetra/icons/"))).toEqual([]);
    });
  },
  { shared: true },
);
