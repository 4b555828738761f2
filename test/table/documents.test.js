import { beforeAll, beforeEach, expect, test } from "vitest";
import { describeTable } from "../browser/harness/index.js";
import { HERO, systemDir, takeEvents, TOOL } from "./fixture.js";

const ARMOR_EFFECT = { name: "Plated", changes: [{ key: "system.armor", mode: 2, value: "2" }] };

describeTable(
  "Documents",
  (table) => {
    let gm, player, hero;
    beforeAll(async () => {
      [gm, player] = await table.joinAll("gm", "player");
    });
    beforeEach(async () => {
      hero = await gm.addActor(HERO, { owner: "player" });
      await Promise.all([gm, player].map(takeEvents));
    });

    test("an update runs the pre handlers on its own tab, and the rest on every tab", async () => {
      await player.update(hero, { "system.armor": "3.4", "system.unknown": 1 });
      expect(await takeEvents(player)).toEqual([
        "model._preUpdate",
        "preUpdateActor",
        "model._onUpdate",
        "updateActor",
      ]);
      expect(await takeEvents(gm)).toEqual(["model._onUpdate", "updateActor"]);
      expect(table.writes.at(-1).entries[0].system).toEqual({ armor: 3 });
      expect(await gm.read(hero, "system.defense")).toBe(4);
    });

    test("an update that changes nothing, is cancelled or is invalid writes nothing", async () => {
      table.expectError(/armor: must be a finite number/);
      const writes = await table.writesDuring(async () => {
        await gm.update(hero, { name: "Hero" });
        await gm.update(hero, { name: "Refused" });
        await gm.update(hero, { name: "Lost", "system.armor": "1d6" });
      });
      expect(writes).toEqual([]);
    });

    test("migrateData sees a partial update", async () => {
      await gm.update(hero, { "system.armour": 5 });
      expect(await player.read(hero, "system.armor")).toBe(5);
    });

    test("declared HTML fields lose scripts and SVG", async () => {
      await gm.update(hero, { "system.notes": '<p onclick="x()">Hi<svg></svg></p><script>x()</script>' });
      expect(await player.read(hero, "system.notes")).toBe("<p>Hi</p>");
    });

    test("keys are deleted in this version's way only", async () => {
      await gm.update(hero, { "system.marks": { a: {}, b: {} }, "flags.fixture.x": 1 });
      await gm.run(async (id) => {
        const actor = game.actors.get(id);
        await actor.update(globalThis._del ? { "system.marks.a": _del } : { "system.marks.-=a": null });
        await actor.unsetFlag("fixture", "x");
      }, hero.id);
      expect(await player.read(hero)).toMatchObject({ flags: { fixture: {} } });
      expect(await player.read(hero, "system.marks")).toEqual({ b: { size: 1 } });
      if (table.generation === 13) return;
      table.expectError(/deprecated/);
      await gm.update(hero, { "system.marks.-=b": null });
    });

    test("the server refuses what a player may not write", async () => {
      table.expectError(/lacks permission/);
      const other = await gm.addActor(HERO);
      await expect(player.update(other, { name: "Mine" })).rejects.toThrow(/lacks permission/);
      await expect(player.addItem(other, TOOL)).rejects.toThrow(/lacks permission/);
      await expect(player.addActor(HERO)).rejects.toThrow(/lacks permission/);
      await expect(player.create("ChatMessage", { author: gm.userId })).rejects.toThrow(/lacks permission/);
      const message = await player.create("ChatMessage", { content: "Mine" });
      await expect(player.update(message, { author: gm.userId })).rejects.toThrow(/lacks permission/);
    });

    test("effects apply once, keep within a field's limits, and transfer from items", async () => {
      const tool = await player.addItem(hero, { ...TOOL, effects: [ARMOR_EFFECT] });
      await gm.update(hero, { name: "Renamed" });
      await gm.update(tool, { name: "Renamed" });
      expect(await player.read(hero, "system.defense")).toBe(4);
      expect(await player.read(tool, "system.weight")).toBe(2);
      expect(await player.read(hero, "overrides")).toEqual({ system: { armor: 3 } });
      await gm.update(hero, { "system.armor": 8 });
      expect(await player.read(hero, "system.armor")).toBe(9);
      await player.delete(tool);
      expect(await gm.read(hero, "system.armor")).toBe(8);
    });

    test("an effect is stored in this version's shape", async () => {
      const effect = await gm.create("ActiveEffect", ARMOR_EFFECT, { parent: hero });
      const shape = {
        13: { changes: [{ mode: 2 }] },
        14: { system: { changes: [{ type: "add", phase: "initial" }] } },
      };
      expect(await player.read(effect)).toMatchObject(shape[table.generation]);
    });

    test("an unlinked token has its own actor, which follows the base in what it leaves alone", async () => {
      const tool = await gm.addItem(hero, TOOL);
      const token = await gm.addToken(hero);
      await takeEvents(gm);
      await player.run(async (uuid) => {
        const actor = await fromUuid(uuid);
        await actor.update({ "system.hp.value": 4 });
        await actor.toggleStatusEffect("dead", { active: true, overlay: true });
        await actor.items.contents[0].update({ name: "Frayed" });
      }, token.actor.uuid);
      expect(await takeEvents(gm)).toEqual([
        "model._onUpdate",
        "updateActor",
        "createActiveEffect",
        "updateItem",
      ]);

      await gm.update(hero, { "system.hp.value": 7, "system.armor": 5 });
      const second = await gm.addItem(hero, TOOL);
      await gm.delete(`${token.actor.uuid}.Item.${second.id}`);
      await player.reload();
      for (const client of [gm, player]) {
        expect(await client.read(token.actor)).toMatchObject({
          system: { hp: { value: 4 }, armor: 5 },
          items: [{ name: "Frayed" }],
        });
        expect(await client.read(token.actor, "statuses")).toEqual(["dead"]);
        expect(await client.read(hero, "statuses")).toEqual([]);
        expect(await client.read(tool, "name")).toBe("Rope");
      }
    });

    test("a blind roll is seen by all, and read by the GM alone", async () => {
      await player.setChatMode("blind");
      await player.queueDice(17);
      const uuid = await player.run(async () => (await new Roll("1d20").toMessage()).uuid);
      expect(await player.read(uuid, "isContentVisible")).toBe(false);
      expect(await player.messages.last().locator(".message-content").textContent()).not.toContain("17");
      expect(await gm.messages.last().locator(".message-content").textContent()).toContain("17");
      expect(await gm.read(uuid, "rolls.0.total")).toBe(17);
    });

    test("a world pack is indexed, fetched, imported and hidden", async () => {
      const found = await gm.run(async (data) => {
        const { CompendiumCollection } = foundry.documents.collections;
        const pack = await CompendiumCollection.createCompendium({ label: "Heroes", type: "Actor" });
        const [packed] = await Actor.createDocuments([{ ...data, system: { armor: 6 } }], {
          pack: pack.collection,
        });
        await pack.configure({ ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" } });
        const [imported] = await pack.importAll();
        const [entry] = await pack.getIndex({ fields: ["system.armor"] });
        return {
          entry,
          uuid: packed.uuid,
          source: imported._stats.compendiumSource,
          folder: imported.folder.name,
        };
      }, HERO);
      expect(found).toMatchObject({ entry: { system: { armor: 6 } }, source: found.uuid, folder: "Heroes" });
      expect(await player.read(found.uuid, "system.defense")).toBe(7);
      expect(await player.run(() => game.packs.get("world.heroes").visible)).toBe(false);
    });

    test("importFromJSON replaces the data and keeps the id and owners", async () => {
      await gm.addItem(hero, TOOL);
      const json = JSON.stringify({ ...HERO, name: "Imported", items: [{ ...TOOL, name: "Pole" }] });
      await gm.run(([id, text]) => void game.actors.get(id).importFromJSON(text), [hero.id, json]);
      expect(await player.read(hero)).toMatchObject({ name: "Imported", items: [{ name: "Pole" }] });
      expect(await player.read(hero, "isOwner")).toBe(true);
    });

    test("settings reach the tabs in their scope, and time reaches all", async () => {
      for (const scope of ["world", "client", "user"]) await gm.setSetting(scope, 2);
      await gm.run(() => game.time.advance(60));
      expect(await takeEvents(gm)).toEqual(["world=2", "client=2", "user=2", "time 60 by 60"]);
      expect(await takeEvents(player)).toEqual(["world=2", "time 60 by 60"]);
    });

    test("fields get their labels, and a missing translation or value is a fault", async () => {
      const field = await gm.run(() => {
        const { label, fieldPath } = CONFIG.Actor.dataModels.hero.schema.getField("hp.value");
        game.i18n.localize("FIXTURE.Missing");
        game.i18n.format("FIXTURE.Hello");
        return { label, fieldPath };
      });
      expect(field).toEqual({ label: "Hit points", fieldPath: "system.hp.value" });
      table.expectError(/Missing translation: FIXTURE.Missing/);
      table.expectError(/no value for \{name\}/);
    });

    test.each([
      "game.socket",
      "foundry.utils.benchmark",
      "CONFIG.Wall",
      "game.user.query",
      "mergeObject",
      "Dialog",
    ])("%s throws", (expression) => expect(gm.run(expression)).rejects.toThrow(/does not model|deprecated/));
  },
  { systemDir, shared: true },
);
