import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fromRoot } from "../../tools/files.ts";
import { assignment, hpOf, press } from "./harness/fight.js";
import { describeTable } from "./harness/index.js";
import { adding, systemCopy } from "./harness/system-copy.js";

/** Everything of ours that the world holds, as this release reads it. */
function readWorld() {
  const actors = [
    ...game.actors,
    ...game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor)),
  ];
  const documents = [
    ...actors,
    ...actors.flatMap(({ items }) => items.contents),
    ...game.items,
    ...game.messages,
  ];
  return {
    types: [...new Set(documents.map(({ documentName, type }) => `${documentName}.${type}`))],
    system: Object.fromEntries(documents.map((document) => [document.uuid, document.toObject().system])),
  };
}

const HEIRLOOM = {
  penetration: 12,
  damageDie: 10,
  flatDamage: 9,
  formula: "3d4+1",
  tags: ["silver"],
  magic: true,
};

/** The same weapon was saved on an actor, in an unlinked token, in a world pack and in a module's locked pack. */
async function readHeirlooms() {
  const carried = canvas.scene.tokens.contents.flatMap(({ actor }) =>
    actor.items.filter(({ name }) => name === "Heirloom"),
  );
  const packed = await Promise.all(
    ["world.armory", "relics.armory"].map((id) => game.packs.get(id).getDocuments()),
  );
  return [...carried, ...packed.flat()].map((item) => item.toObject().system);
}

describeTable("A saved world", (table) => {
  test("of format 1 opens whole, and its fight goes on", async () => {
    table.loadWorld(fromRoot("test/worlds/format-1.json"));
    const saved = structuredClone(table.world.documents);
    const player = await table.join("player");
    const { types, system } = await player.run(readWorld);
    const expected = {
      Actor: ["character", "monster"],
      Item: ["weapon", "armor", "shield", "gear", "ability", "class", "feature", "challenge"],
      ChatMessage: ["attack", "ability", "challenge", "request"],
    };
    for (const [name, subtypes] of Object.entries(expected)) {
      expect(types).toEqual(expect.arrayContaining(subtypes.map((type) => `${name}.${type}`)));
      for (const { _id, system: stored, items = [] } of saved[name]) {
        expect(system[`${name}.${_id}`]).toMatchObject(stored);
        for (const item of items)
          expect(system[`${name}.${_id}.Item.${item._id}`]).toMatchObject(item.system);
      }
    }

    const gm = await table.join("gm");
    await expect.poll(() => gm.run(() => game.messages.some(({ type }) => type === "request"))).toBe(false);
    const reopening = await table.writesDuring(() => gm.reload());
    expect(await gm.run(readHeirlooms)).toMatchObject(Array(4).fill(HEIRLOOM));
    expect(reopening.filter(({ documentName }) => documentName !== "User")).toEqual([]);
    const [fighter, barbarian, ogre] = await gm.run(() =>
      canvas.scene.tokens.map(({ actor }) => ({ uuid: actor.uuid })),
    );
    expect([await hpOf(gm, fighter), await hpOf(gm, ogre), await gm.read(barbarian, "statuses")]).toEqual([
      16,
      14,
      ["raging"],
    ]);
    await press(gm, "Undo", gm.page.locator("#chat"));
    await player.queueDice(1);
    await press(player, "Assign the dice");
    await press(player, "Strike", assignment(player));
    expect(await hpOf(gm, ogre)).toBe(14 + 4 - 7);
  });

  test("records its format, and gets a warning when that is newer than the system's", async () => {
    const gm = await table.join("gm");
    const format = () => gm.run(() => game.settings.get("pennetra", "dataVersion"));
    expect([await format(), gm.notifications]).toEqual([1, []]);
    await gm.setSetting("dataVersion", 99);
    await gm.reload();
    expect([await format(), gm.notifications[0].message]).toEqual([
      99,
      expect.stringContaining("saved by a newer Pennetra"),
    ]);
  });
});

/** Runs as a script of the system's. No format has been replaced yet, so this rehearses the steps in docs/building.md. */
function addMigration() {
  Hooks.once("init", () => {
    const { dataModels } = CONFIG.Item;
    dataModels.weapon = class extends dataModels.weapon {
      static migrateData(source) {
        if (source.dice) {
          source.penetration ??= Number(source.dice.penetration.slice(1));
          source.damageDie ??= Number(source.dice.damage.slice(1));
          delete source.dice;
        }
        return super.migrateData(source);
      }
    };
  });
}

/** The saved world, as if the Heirloom's dice had once been kept as words in a group of their own. */
function worldOfAnOlderSchema() {
  return JSON.parse(readFileSync(fromRoot("test/worlds/format-1.json"), "utf8"), (_key, value) => {
    if (value?.name !== "Heirloom" || !value.system) return value;
    const { penetration, damageDie, ...others } = value.system;
    return {
      ...value,
      system: { ...others, dice: { penetration: `d${penetration}`, damage: `d${damageDie}` } },
    };
  });
}

describeTable(
  "A migration",
  (table) => {
    test("reaches an actor, an unlinked token and both kinds of pack, and a second load changes nothing", async () => {
      table.loadWorld(worldOfAnOlderSchema());
      expect(JSON.stringify(table.world).match(/"dice":\{"penetration":"d12"/g)).toHaveLength(4);
      const gm = await table.join("gm");
      await expect.poll(() => gm.run(() => game.messages.some(({ type }) => type === "request"))).toBe(false);
      expect(await gm.run(readHeirlooms)).toMatchObject(Array(4).fill(HEIRLOOM));

      const carried = await gm.run(() =>
        canvas.scene.tokens.contents.flatMap(({ actor }) => actor.items.getName("Heirloom")?.uuid ?? []),
      );
      for (const uuid of carried) await gm.update(uuid, { "system.damageDie": 4 });
      const reopening = await table.writesDuring(() => gm.reload());
      expect(reopening.filter(({ documentName }) => documentName !== "User")).toEqual([]);
      const edited = { ...HEIRLOOM, damageDie: 4 };
      expect(await gm.run(readHeirlooms)).toMatchObject([edited, edited, HEIRLOOM, HEIRLOOM]);
    });
  },
  {
    systemDir: systemCopy({
      "migration.js": `(${String(addMigration)})();`,
      "system.json": adding("esmodules", "migration.js"),
    }),
  },
);
