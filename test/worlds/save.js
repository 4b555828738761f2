/**
 * Saves a world that holds every document type, as test/worlds/format-N.json for the current data format.
 * Run `npm run build && npx tsx test/worlds/save.js` once for each new format. A released format's file never changes.
 */
import { existsSync } from "node:fs";
import { fromRoot } from "../../tools/files.ts";
import { closeBrowser } from "../browser/harness/browser.js";
import { addCharacter, press, startCombat } from "../browser/harness/moves.js";
import { Table } from "../browser/harness/table.js";
import { orderRolled, playTurn } from "../browser/harness/turn.js";
import { lootCards, winFight } from "../browser/treasure-support.js";

const servers = new Map();
const table = new Table(13);
await table.open(servers);
table.addPack("armory", [], "Item");
const [gm, player] = await table.joinAll("gm", "player");

async function attack(client, attacker, target, dice, skipDialog = true) {
  await client.queueDice(...dice);
  await client.run(
    async ([from, to, skip]) => {
      const [{ actor }, token] = [await fromUuid(from), await fromUuid(to)];
      const card = game.pennetra.attack(actor.itemTypes.weapon[0], { targets: [token], skipDialog: skip });
      if (skip) await card;
    },
    [attacker.uuid, target.uuid, skipDialog],
  );
}

const fighter = await gm.addToken(await gm.addActor("characters/fighter", { owner: "player" }), {
  column: 1,
});
const barbarian = await gm.addToken(await gm.addActor("characters/barbarian", { owner: "player" }), {
  column: 2,
});

// An earlier fight leaves a monsters' turn, a loot card and a stash.
const robber = await gm.addToken(
  await gm.addActor({
    name: "Robber",
    type: "monster",
    system: { coins: { gp: 25 } },
    items: [{ name: "Knife", type: "weapon" }],
  }),
  { column: 2, row: 1 },
);
await gm.queueDice(1, 6);
await startCombat(gm);
await orderRolled(gm);
await playTurn(gm, [6, 2]);
await winFight(gm, [robber]);
await press(player, "Stash the rest", lootCards(player));
await gm.delete(robber);
await addCharacter(gm, { name: "Wizard", levels: { wizard: 1 } });
await addCharacter(gm, { name: "Porter", system: { hireling: { employer: fighter.actor.id } } });

const ogre = await gm.addToken("monsters/ogre", { column: 1, row: 1 });
for (const address of [
  "weapons/silver-dagger",
  "armor/dragon-hide",
  "armor/tower-shield",
  "gear/lantern",
  "classes/fighter",
  "classes/rage",
  "abilities/crafting",
]) {
  await gm.create("Item", address);
}
// The same weapon in each place that a migration has to reach.
const heirloom = {
  name: "Heirloom",
  type: "weapon",
  system: { penetration: 12, damageDie: 10, flatDamage: 9, formula: "3d4+1", tags: ["silver"], magic: true },
};
for (const { actor } of [barbarian, ogre]) await gm.addItem(actor, heirloom, { sort: 9_000_000 });
await gm.run(async (data) => {
  await Item.create(data, { pack: "world.armory" });
}, heirloom);
const spell = {
  name: "Spark",
  type: "ability",
  system: {
    powers: [
      {
        save: { dc: 4 },
        uses: { max: 2 },
        effects: [
          { kind: "damage", formula: "1d4" },
          { kind: "condition", condition: "burning" },
          { kind: "drain", what: "maxHp", formula: "2" },
        ],
      },
    ],
  },
  effects: [{ name: "Scorched", changes: [{ key: "system.bonuses.dr", mode: 2, value: "-1" }] }],
};
await gm.create("Item", spell);
const { uuid: spark } = await gm.addItem(fighter.actor, spell);
const { uuid: crafting } = await gm.addItem(fighter.actor, "abilities/crafting");
await gm.create(
  "ActiveEffect",
  { name: "Blessed", changes: [{ key: "system.bonuses.hp", mode: 2, value: "2" }] },
  { parent: fighter.actor },
);
await gm.create("Folder", { name: "Party", type: "Actor" });
await gm.create("JournalEntry", {
  name: "Notes",
  pages: [{ name: "Day one", type: "text", text: { content: "<p>Rain.</p>" } }],
});
await gm.create("RollTable", "tables/fumbles");
await gm.create("Macro", { name: "Spark", type: "script", command: `game.pennetra.use("${spark}")` });
await gm.queueDice(5, 2);
await gm.run(async () => {
  const combat = await Combat.create({ scene: canvas.scene.id, active: true });
  await combat.createEmbeddedDocuments(
    "Combatant",
    canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id })),
  );
  await combat.startCombat();
});
await player.run(async (uuid) => {
  await (await fromUuid(uuid)).toggleStatusEffect("raging");
}, barbarian.actor.uuid);

await attack(player, fighter, ogre, [3, 3, 3]);
await gm.setSetting("ruleset", "dodge-parry");
await gm.queueDice(19, 3, 20);
await attack(gm, ogre, fighter, []);
await gm.setSetting("ruleset", "simple");
await attack(player, barbarian, ogre, [1]);
await gm.setSetting("ruleset", "double");
await player.target(ogre);
await player.queueDice(2);
await gm.queueDice(1);
await player.run((uuid) => game.pennetra.use(uuid), spark);
// The burning ogre's turn starts, which is a card too.
await gm.run(async () => {
  await game.combat.nextRound();
});
await player.run((uuid) => void game.pennetra.use(uuid), crafting);
await player.page.getByRole("button", { name: "Roll", exact: true }).click();
await table.idle();
await attack(player, fighter, ogre, [6, 5, 4], false);

const file = fromRoot(
  `test/worlds/format-${await gm.run(() => game.settings.get("pennetra", "dataVersion"))}.json`,
);
if (existsSync(file)) throw new Error(`${file} exists. Raise DATA_VERSION for a new format.`);
// A request stays in the log only while no GM is there.
await gm.leave();
const card = table.world.documents.ChatMessage.find(({ type }) => type === "action");
await player.create("ChatMessage", {
  type: "request",
  whisper: [player.userId],
  system: { action: "dodge", card: card._id },
});
const [armory] = table.world.packs;
const inModule = { id: "relics.armory", packageType: "module", packageName: "relics" };
table.world.packs.push({ ...armory, metadata: { ...armory.metadata, ...inModule } });
table.saveWorld(file);

await table.close();
await closeBrowser();
for (const server of servers.values()) await server.close();
