import { afterEach, beforeAll, expect, test } from "vitest";
import { idOf } from "../../tools/packs/ids.ts";
import { describeTable } from "./harness/index.js";
import { button, click, closeWindows, drop, enter, input, openTab, warnings } from "./sheets-support.js";

const packed = (path) => `Compendium.pennetra.${path.split("/")[0]}.Item.${idOf(path)}`;
const effect = (changes, mode = 2) => ({
  name: "Charm",
  changes: Object.entries(changes).map(([key, value]) => ({ key: `system.${key}`, mode, value: `${value}` })),
});

describeTable(
  "Changes that must add up",
  (table) => {
    let gm, player;
    const addHero = (name = "Tam", changes = {}) =>
      gm.addActor({ name, type: "character" }, { owner: "player", ...changes });
    const held = async (actor) =>
      (await gm.read(actor, "items"))
        .map(({ name, system }) => `${name} ${system.quantity ?? system.level ?? ""}`.trim())
        .sort();
    const ration = (quantity) => ({ name: "Ration", type: "gear", system: { quantity } });

    /** Neither user hears of the other's change before making their own. */
    async function together(...actions) {
      let delay = 150;
      table.delayMessages(() => delay);
      await Promise.all(actions.map((action) => action()));
      delay = 0;
      await table.idle();
    }

    beforeAll(async () => {
      [gm, player] = await table.joinAll("gm", "player");
    });
    afterEach(async () => {
      for (const client of [gm, player]) await closeWindows(client);
      expect([gm, player].flatMap(warnings)).toEqual([]);
    });

    test("a signed number counts, and two users' counts both land", async () => {
      const tam = await addHero("Tam", { "system.coins.gp": 100 });
      await gm.addItem(tam, ration(1));
      const sheets = [await player.openSheet(tam), await gm.openSheet(tam)];
      for (const sheet of sheets) await openTab(sheet, "Gear");
      const gold = input(sheets[0], "Gold");
      for (const [typed, shown] of [
        ["+5", "105"],
        ["+5", "110"],
        ["− 10", "100"],
        ["-101", "100"],
        ["7", "7"],
      ]) {
        await enter(table, gold, typed);
        expect(await gold.inputValue()).toBe(shown);
      }
      expect(warnings(player)).toEqual([expect.stringMatching(/^Gold must be a whole number from 0/)]);
      await together(...sheets.map((sheet) => () => enter(table, input(sheet, "Quantity of Ration"), "+1")));
      expect(await held(tam)).toEqual(["Ration 3"]);
      const loose = await gm.create("Item", { ...ration(1), "ownership.default": 2 });
      await together(...sheets.map((sheet) => () => drop(table, sheet, loose.uuid)));
      expect(await held(tam)).toEqual(["Ration 5"]);
      await openTab(sheets[0], "Traits");
      await enter(table, input(sheets[0], "Max HP"), "+5");
      expect(await gm.read(tam, "system.hp")).toEqual({ value: 9, max: 9 });
    });

    test("a dragged item moves once, with its state, to a sheet or a token that the player doesn't own", async () => {
      const tam = await addHero();
      const ulf = await gm.addActor({ name: "Ulf", type: "character", "ownership.default": 1 });
      const effects = [effect({ "bonuses.damage": 1 })];
      const sword = await gm.addItem(tam, "weapons/sword", { "system.broken": true, effects });
      const rations = await gm.addItem(tam, ration(5));
      const sheet = await player.openSheet(ulf);
      await together(...[1, 2].map(() => () => drop(table, sheet, sword.uuid)));
      expect(warnings(player)).toEqual([expect.stringContaining("moved or deleted already")]);
      expect(await gm.read(ulf, "items")).toMatchObject([
        { system: { broken: true }, effects: [{ name: "Charm" }] },
      ]);

      await drop(table, sheet, rations.uuid);
      await player.page.getByLabel("Give Ration to Ulf").fill("2");
      await click(table, button(player.page, "Give"));
      expect([await held(tam), await held(ulf)]).toEqual([["Ration 3"], ["Ration 2", "Sword 1"]]);

      await gm.addToken(ulf, { column: 2, row: 2 });
      await player.run(
        (uuid) => Hooks.call("dropCanvasData", canvas, { type: "Item", uuid, x: 250, y: 250 }),
        rations.uuid,
      );
      await click(table, button(player.page, "Give"));
      expect([await held(tam), await held(ulf)]).toEqual([[], ["Ration 5", "Sword 1"]]);

      const [{ _id }] = await gm.read(ulf, "items");
      await drop(table, await player.openSheet(tam), `${ulf.uuid}.Item.${_id}`);
      expect([warnings(player), await held(tam)]).toEqual([[expect.stringContaining("own that actor")], []]);
    });

    test("an effect on a documented path starts from the real number", async () => {
      const paths = ["hp.max", "defense", "level", "dodge", "baseAttack", "speed"];
      const cases = [
        { source: "characters/fighter", own: ["abilities.str", "coins.gp"] },
        { source: "monsters/ogre", own: ["morale"] },
      ];
      for (const { source, own } of cases) {
        const actor = await gm.addActor(source);
        const effects = [...paths, ...own, "hp.value"].map((path) => [path, effect({ [path]: 2 })]);
        const gains = await gm.run(
          async ({ uuid, effects: each }) => {
            const creature = await fromUuid(uuid);
            const found = {};
            for (const [path, data] of each) {
              if (path === "hp.value") await creature.update({ "system.hp.value": 5 });
              const read = () => foundry.utils.getProperty(creature.system, path);
              const before = read();
              const [made] = await creature.createEmbeddedDocuments("ActiveEffect", [data]);
              creature.prepareData();
              found[path] = read() - before;
              await made.delete();
            }
            return found;
          },
          { uuid: actor.uuid, effects },
        );
        expect(gains).toEqual({
          ...Object.fromEntries([...paths, ...own].map((path) => [path, 2])),
          "hp.value": 0,
        });
      }
      const brenna = await gm.addActor("characters/fighter");
      await gm.create("ActiveEffect", effect({ "hp.max": 5 }), { parent: brenna });
      expect(await gm.read(brenna, "system.hp")).toEqual({ value: 20, max: 20 });
      await gm.update(brenna, { "system.hp.value": 17 });
      expect(await gm.read(brenna, "system.hp")).toEqual({ value: 17, max: 20 });
      await gm.create("ActiveEffect", effect({ "hp.max": 12 }, 5), { parent: brenna });
      expect(await gm.read(brenna, "system.hp")).toEqual({ value: 12, max: 12 });
    });

    test("a weapon's bonuses are its own, and what there is none of does nothing", async () => {
      const tam = await addHero();
      const effects = [effect({ "bonuses.damage": 2, "bonuses.hp": 1 })];
      const sword = await gm.addItem(tam, "weapons/sword", { effects });
      await enter(table, input(await gm.openSheet(sword), "Bonus"), "+1");
      const sheet = await player.openSheet(tam);
      const damage = async () =>
        (await sheet.locator(".attack [data-stat=damage]").allInnerTexts()).map((text) =>
          text.replaceAll(/\s/g, ""),
        );
      expect([await damage(), await gm.read(tam, "system.hp.max")]).toEqual([["d6+3", "d4"], 5]);
      expect(JSON.stringify(await gm.read(sword))).toContain("system.bonuses.damage");
      await gm.update(sword, { "system.broken": true, "system.damageDie": 12 });
      expect([await gm.read(tam, "system.hp.max"), await gm.read(sword, "system.flatDamage")]).toEqual([
        4, 7,
      ]);

      const things = [
        await gm.addItem(tam, "armor/leather", { "system.equipped": true }),
        await gm.addItem(tam, "armor/buckler", { "system.equipped": true }),
        await gm.addItem(tam, ration(1), { effects: [effect({ "bonuses.defense": 1 })] }),
      ];
      expect(await gm.read(tam, "system.defense")).toBe(4);
      for (const thing of things) await gm.update(thing, { "system.quantity": 0 });
      expect(await gm.read(tam, "system.defense")).toBe(1);
    });

    test("a class or a level that two users add together is added once, and so is a granted feature", async () => {
      const tam = await addHero();
      const sheets = [await player.openSheet(tam), await gm.openSheet(tam)];
      await together(...sheets.map((sheet) => () => drop(table, sheet, packed("classes/fighter"))));
      expect(await held(tam)).toEqual(["Defend", "Fighter 1"]);
      await drop(table, sheets[0], packed("classes/defend"));
      expect(warnings(player)).toEqual(["Tam has Defend already."]);
      await drop(table, sheets[0], packed("classes/mighty-maneuvers"));

      await gm.update(tam, { "system.hp.value": 7 });
      const fighter = `${tam.uuid}.Item.${(await gm.read(tam, "items"))[0]._id}`;
      const setLevels = (...levels) =>
        together(
          ...[player, gm].map(
            (client, index) => () => client.update(fighter, { "system.level": levels[index] }),
          ),
        );
      const messages = await gm.messages.count();
      await setLevels(4, 4);
      expect(await held(tam)).toEqual([
        "Defend",
        "Extra Attacks",
        "Fighter 4",
        "Mighty Maneuvers",
        "Mighty Maneuvers (d6)",
      ]);
      expect([await gm.read(tam, "system.hp"), await gm.messages.count()]).toEqual([
        { value: 22, max: 25 },
        messages + 1,
      ]);
      await setLevels(1, 1);
      expect(await held(tam)).toEqual(["Defend", "Fighter 1", "Mighty Maneuvers"]);
      expect(await gm.read(tam, "system.hp")).toEqual({ value: 7, max: 10 });
    });

    test("a new name and size reach the tokens, but not a disguise", async () => {
      const ogre = await gm.addActor("monsters/ogre");
      const tokens = [];
      for (const name of ["Ogre 1", "Ogre (2)", "Old woman"])
        tokens.push(await gm.addToken(ogre, { name, row: 4 }));
      const sheet = await gm.openSheet(ogre);
      await enter(table, input(sheet, "Name"), "Hob");
      await gm.update(ogre, { "system.size": "huge" });
      await gm.update(tokens[0].actor, { name: "Nob", "system.size": "small" });
      await gm.update(ogre, { "system.size": "gargantuan" });
      const looks = [
        ...(await Promise.all(tokens.map((token) => player.read(token)))),
        (await gm.read(ogre)).prototypeToken,
      ];
      expect(looks.map(({ name, width }) => `${name} ${width}`)).toEqual([
        "Nob 1 1",
        "Hob (2) 4",
        "Old woman 4",
        "Hob 4",
      ]);

      await enter(table, input(sheet, "Name"), "x".repeat(121));
      expect(await input(sheet, "Name").inputValue()).toBe("Hob");
      expect(
        await gm.read(await gm.create("Item", { name: "x".repeat(500), type: "gear" }), "name"),
      ).toHaveLength(120);
      expect(warnings(gm)).toEqual([
        expect.stringContaining("has 121"),
        expect.stringContaining("shortened"),
      ]);
    });

    test("a move outlives its writer, and an owner needs none", async () => {
      const [tam, ann] = [await addHero(), await addHero("Ann")];
      const rations = await gm.addItem(tam, ration(5));
      const sheet = await player.openSheet(ann);
      const give = async (count) => {
        await drop(table, sheet, rations.uuid);
        await player.page.getByLabel("Give Ration to Ann").fill(count);
        await button(player.page, "Give").click();
      };
      const dropped = table.dropAfterWrite(gm, ({ documentName }) => documentName === "Item");
      await give("2");
      await dropped;
      await give("1");
      await table.idle();
      expect(await player.read(rations, "system.quantity")).toBe(4);
      gm = await table.join("gm");
      await expect.poll(() => held(tam), { timeout: 10_000 }).toEqual(["Ration 2"]);
      expect(await held(ann)).toEqual(["Ration 3"]);
    });
  },
  { shared: true },
);
