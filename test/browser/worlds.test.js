import { expect, test } from "vitest";
import { fromRoot } from "../../tools/files.ts";
import { assignment, hpOf, nextRound, press } from "./harness/fight.js";
import { describeTable } from "./harness/index.js";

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

/** What today's `system` must hold for a document of format 1 to mean the same. */
function meaningOf({ type, system }) {
  if (system.ledger) {
    const { ledger, spent, ...same } = system;
    const uses = spent.uses.map((use) => ({ ...use, round: spent.round }));
    return { ...same, ledger: ledger.map(({ amount, lost }) => ({ amount, lost })), spent: { uses } };
  }
  if (system.receipts) {
    const { state, source, item, strike, targets, swings, total, receipts } = system;
    const deed = strike ? { attack: { strike, targets, swings } } : { use: { amounts: [total] } };
    const lines = receipts.map(({ state, recipient, scale }) => ({ state, recipient, scale }));
    return { state, actions: [{ source, item, ...deed }], receipts: lines };
  }
  if (type === "ability") {
    const { description, formula, save, condition, uses } = system;
    const effects = [
      ...(formula ? [{ kind: "damage", formula }] : []),
      ...(condition ? [{ condition }] : []),
    ];
    const limit = uses.max ? { uses: { max: uses.max } } : {};
    return { description, powers: [{ effects, save: { dc: save.dc }, ...limit }] };
  }
  if (type === "feature") {
    const { uses, ...same } = system;
    return uses.max ? { ...same, powers: [{ uses: { max: uses.max } }] } : same;
  }
  return system.key === "barbarian" ? { ...system, hpBase: 10, hpPerLevel: 10 } : system;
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

const untilAnswered = (gm) =>
  expect.poll(() => gm.run(() => game.messages.some(({ type }) => type === "request"))).toBe(false);

describeTable("A saved world", (table) => {
  test("of format 1 opens whole, and its fight goes on", async () => {
    table.loadWorld(fromRoot("test/worlds/format-1.json"));
    const saved = structuredClone(table.world.documents);
    const player = await table.join("player");
    const { types, system } = await player.run(readWorld);
    const expected = {
      Actor: ["character", "monster"],
      Item: ["weapon", "armor", "shield", "gear", "ability", "class", "feature", "challenge"],
      ChatMessage: ["action", "challenge", "request"],
    };
    for (const [name, subtypes] of Object.entries(expected)) {
      expect(types).toEqual(expect.arrayContaining(subtypes.map((type) => `${name}.${type}`)));
      for (const document of saved[name]) {
        expect(system[`${name}.${document._id}`]).toMatchObject(meaningOf(document));
        for (const item of document.items ?? [])
          expect(system[`${name}.${document._id}.Item.${item._id}`]).toMatchObject(meaningOf(item));
      }
    }

    const gm = await table.join("gm");
    await untilAnswered(gm);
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

  test("of format 2 opens whole, and its fight goes on", async () => {
    table.loadWorld(fromRoot("test/worlds/format-2.json"));
    const { Actor, Item, ChatMessage } = structuredClone(table.world.documents);
    const player = await table.join("player");
    const { system } = await player.run(readWorld);
    for (const [name, documents] of Object.entries({ Actor, Item, ChatMessage })) {
      for (const { _id, system: stored = {}, items = [] } of documents) {
        expect(system[`${name}.${_id}`]).toMatchObject(stored);
        for (const item of items)
          expect(system[`${name}.${_id}.Item.${item._id}`]).toMatchObject(item.system);
      }
    }

    const gm = await table.join("gm");
    await untilAnswered(gm);
    const stash = await gm.run(() => game.settings.get("pennetra", "treasury").stash);
    expect(stash).toMatchObject({ coins: { gp: 25 }, lots: [{ item: { name: "Knife" } }] });
    const ogre = await gm.run(() => ({ uuid: canvas.scene.tokens.getName("Ogre").actor.uuid }));
    expect(await hpOf(gm, ogre)).toBe(10);
    await player.queueDice(1);
    await press(player, "Assign the dice");
    await press(player, "Strike", assignment(player));
    expect(await hpOf(gm, ogre)).toBe(10 - 7);
  });

  test("records its format, and gets a warning when that is newer than the system's", async () => {
    const gm = await table.join("gm");
    const format = () => gm.run(() => game.settings.get("pennetra", "dataVersion"));
    expect([await format(), gm.notifications]).toEqual([2, []]);
    await gm.setSetting("dataVersion", 99);
    await gm.reload();
    expect([await format(), gm.notifications[0].message]).toEqual([
      99,
      expect.stringContaining("saved by a newer Pennetra"),
    ]);
  });
});

// Saved by format 1 with its GM away. Each card's target is named for the state that the card was left in.
const MID_FIGHT = fromRoot("test/worlds/format-1-mid-fight.json");

/** Each creature's HP and conditions, such as "3 prone", by name. */
const standing = (client) =>
  client.run(() =>
    Object.fromEntries(
      canvas.scene.tokens.map(({ name, actor }) => [
        name,
        [actor.system.hp.value, ...[...actor.statuses].sort((a, b) => a.localeCompare(b))].join(" "),
      ]),
    ),
  );

/** The first card that is aimed at this creature. */
async function cardAt(client, name) {
  const id = await client.run((aimedAt) => {
    const targets = ({ attack, use }) => use?.targets ?? attack.targets.map(({ party }) => party);
    return game.messages.find(({ system }) =>
      system.actions?.flatMap(targets).some((party) => party.name === aimedAt),
    ).id;
  }, name);
  return client.page.locator(`#chat [data-message-id="${id}"]`);
}

const itemOf = (client, owner, name) =>
  client.run(([actor, item]) => game.actors.getName(actor).items.getName(item).uuid, [owner, name]);
const tokenOf = (client, name) =>
  client.run((token) => ({ id: canvas.scene.tokens.getName(token).id }), name);
const use = (client, item) => client.run((uuid) => game.pennetra.use(uuid), item);

/** A new writer waits a moment for the last one, which isn't work that the table can see. */
function untilDone(gm) {
  const left = () => [
    game.settings.get("pennetra", "dataVersion"),
    ...game.messages
      .filter(({ type, system }) => type === "request" || system.state === "assigned")
      .map(({ system }) => system.action ?? system.state),
  ];
  return expect.poll(() => gm.run(left), { timeout: 8000 }).toEqual([2]);
}

/** The Ward was saved in the world, on an actor, in a token on another scene, and in two packs. */
async function readWards() {
  const packed = await Promise.all(
    ["world.lore", "relics.lore"].map((id) => game.packs.get(id).getDocuments()),
  );
  const lurker = game.scenes.getName("Cellar").tokens.contents[0].actor;
  return [...game.items, ...game.actors.getName("Mage").items, ...lurker.items, ...packed.flat()]
    .filter(({ name }) => name === "Ward")
    .map(({ system, effects, actor }) => ({
      powers: system.powers,
      passive: effects.map(({ flags }) => flags.pennetra.passive),
      dr: actor?.system.bonuses.dr,
    }));
}

const wards = (formula, passive = [true, true]) => ({
  powers: [{ effects: [{ kind: "heal", raises: true, formula }] }],
  passive,
});

describeTable("A fight saved by format 1", (table) => {
  test("goes on from every state of a card, begun by a player before any GM is there", async () => {
    table.loadWorld(MID_FIGHT);
    const player = await table.join("player");
    const pressAt = async (client, name, button) => press(client, button, await cardAt(client, name));
    expect(await (await cardAt(player, "Burnt")).innerText()).toMatch(/Burnt[^]*7[^]*Prone[^]*Singed[^]*3/);
    await pressAt(player, "Rolled", "Assign the dice");
    await press(player, "Strike", assignment(player));
    await player.reload();

    const wound = await player.run(
      () => game.actors.getName("Mage").effects.contents[0].flags.pennetra.causes,
    );
    expect(wound).toMatchObject([{ condition: "wounded", end: { until: "rest" } }]);

    const gm = await table.join("gm");
    await untilDone(gm);
    expect(table.world.documents.Combat[0].flags.pennetra.turns).toEqual({ round: 1, begun: ["party"] });
    expect(table.world.documents.ChatMessage.filter(({ type }) => /attack|ability/.test(type))).toEqual([]);
    expect(await standing(gm)).toMatchObject({
      Pending: "10",
      Far: "6",
      Page: "16 prone",
      Hexed: "10",
      Held: "10",
      Refused: "10",
      Squire: "20",
    });
    expect(await gm.read(await itemOf(gm, "Mage", "Blast"), "system.powers.0.uses.spent")).toBe(4);

    await gm.queueDice(20);
    await pressAt(player, "Squire", /^Dodge/);
    // The Mage is wounded, which has since come to lessen damage, so the GM is asked about those two as well.
    for (const name of ["Held", "Late", "Rolled"]) await pressAt(gm, name, "Apply anyway");
    for (const name of ["Hexed", "Waiting", "Slow", "Undone"]) await pressAt(gm, name, "Apply");
    for (const name of ["Felled", "Page", "Mage"]) await pressAt(gm, name, "Undo");
    await pressAt(gm, "Burnt", "Undo all");
    // As if the tab had closed before the migration's last write.
    await gm.setSetting("dataVersion", 1);
    await gm.reload();
    await untilDone(gm);
    expect(await standing(gm)).toMatchObject({
      Squire: "17",
      Held: "3",
      Late: "4",
      Rolled: "7",
      Hexed: "1 prone",
      Waiting: "4",
      Slow: "7 prone",
      Undone: "4",
      // The second blow had only 4 HP left to take, and now takes its 6.
      Felled: "4",
      Page: "20",
      Hero: "15 totalDefense",
      Burnt: "10",
      Singed: "10",
    });
    const hero = await gm.run(() => game.actors.getName("Hero").system.toObject());
    expect([hero.spent.uses, hero.ledger.filter(({ spends }) => spends)]).toMatchObject([
      [],
      [{ spends: "defend", round: 1, undone: true }],
    ]);
    await pressAt(gm, "Burnt", "Apply");
    await pressAt(gm, "Singed", "Apply");
    expect(await standing(gm)).toMatchObject({ Burnt: "3 prone", Singed: "7" });

    const causes = await gm.run(() => {
      const { effects, items } = canvas.scene.tokens.getName("Bound").actor;
      return {
        stick: items.contents[0].id,
        all: effects.contents.flatMap(({ flags }) => flags.pennetra.causes),
      };
    });
    expect(causes.all).toMatchObject([{ what: causes.stick }, { end: { time: 600 } }, { dc: 5 }]);
    await nextRound(gm);
    expect(await standing(gm)).toMatchObject({ Hero: "15", Dazed: "10 dazed" });
    await nextRound(gm);
    expect(await standing(gm)).toMatchObject({ Dazed: "10", Bound: "10 disarmed grappled unconscious" });
    await gm.run(() => game.time.advance(600));
    expect(await standing(gm)).toMatchObject({ Bound: "10 disarmed grappled", Brun: "9 drunk" });
    await gm.run(() => game.time.advance(3000));
    expect(await standing(gm)).toMatchObject({ Brun: "9" });
    expect(gm.notifications).toEqual([]);
  });

  test("keeps its abilities, features and classes through edits, and old macros work", async () => {
    table.loadWorld(MID_FIGHT);
    table.world.documents.ChatMessage = [];
    const exported = structuredClone(table.world.documents.Actor.find(({ name }) => name === "Mage"));
    const gm = await table.join("gm");
    await untilDone(gm);
    const old = wards("1d4 + @level");
    expect(await gm.run(readWards)).toEqual([old, { ...old, dr: 1 }, { ...old, dr: 1 }, old, old]);
    const [blast, ward, luck] = await Promise.all(
      ["Blast", "Ward", "Luck"].map((name) => itemOf(gm, "Mage", name)),
    );
    const [barbarian, quaff, feat] = await Promise.all(
      ["Barbarian", "Quaff", "Mighty Strength"].map((name) => itemOf(gm, "Brun", name)),
    );
    const brunsMax = () => gm.run(() => game.actors.getName("Brun").system.hp.max);
    expect(await brunsMax()).toBe(40);

    await gm.update(ward, { "system.formula": "2d4" });
    await gm.update(blast, { name: "Boom", "system.description": "<p>Loud.</p>" });
    await gm.update(blast, { "system.uses.spent": 1, "system.save.dc": 5 });
    await gm.update(barbarian, { "system.hpBase": 6 });
    await gm.run(
      async ([gift, feature]) => {
        await (await fromUuid(gift)).createEmbeddedDocuments("ActiveEffect", [{ name: "Glow" }]);
        const { id, actor } = await fromUuid(feature);
        await actor.updateEmbeddedDocuments("Item", [{ _id: id, "system.uses.spent": 2 }]);
        await game.scenes
          .getName("Cellar")
          .tokens.contents[0].actor.items.getName("Ward")
          .update({ "system.formula": "3" });
      },
      [ward, luck],
    );
    const edited = [old, { ...wards("2d4", [true, true, false]), dr: 1 }, { ...wards("3"), dr: 1 }, old, old];
    expect(await gm.run(readWards)).toEqual(edited);
    await gm.reload();
    expect([await gm.run(readWards), await brunsMax()]).toEqual([edited, 36]);
    expect(
      await Promise.all([luck, feat].map((item) => gm.read(item, "system.powers.0.uses"))),
    ).toMatchObject([
      { max: 3, spent: 2 },
      { max: 1, spent: 1 },
    ]);
    await gm.update(barbarian, { "system.hpPerLevel": 6 });
    await gm.reload();
    expect(await brunsMax()).toBe(24);

    await gm.target(await tokenOf(gm, "Foe"));
    await gm.queueDice(3, 3, 4);
    await use(gm, blast);
    await untilDone(gm);
    await gm.update(await gm.run(() => game.actors.getName("Brun").uuid), { "system.hp.value": 9 });
    await gm.queueDice(2);
    await use(gm, quaff);
    expect(await standing(gm)).toMatchObject({ Foe: "4 prone", Brun: "14 drunk" });
    expect(await gm.read(blast, "system.powers.0.uses.spent")).toBe(2);

    const made = await gm.run(async (mage) => {
      const items = await Item.createDocuments([
        { name: "Swig", type: "feature", system: { key: "quaff" } },
        { name: "Heave", type: "feature", system: { key: "mightyStrength", uses: { max: 2 } } },
        { name: "Sting", type: "ability", system: { formula: "1d4 + @venom", save: { dc: "30" } } },
      ]);
      const imported = await Actor.create(mage);
      return [...items, imported.items.getName("Garbled")].map(({ system }) => system.powers);
    }, exported);
    expect(made).toMatchObject([
      await gm.read(quaff, "system.powers"),
      [{ uses: { max: 2, per: "day" } }],
      [{ save: { dc: 20 }, effects: [{ formula: "1d4 + 0" }, { text: "1d4 + @venom" }] }],
      [{ effects: [{ kind: "text", text: "2d6 per level" }] }],
    ]);
    expect(gm.notifications).toEqual([]);
  });
});
