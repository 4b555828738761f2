import fc from "fast-check";
import { expect, test } from "vitest";
import { idOf } from "../../tools/packs/ids.ts";
import { addCharacter } from "./harness/fight.js";
import { describeTable } from "./harness/index.js";

const ACTIONS = Number(process.env.PENNETRA_STORM_ACTIONS ?? 24);
const SEED = Number(process.env.PENNETRA_STORM_SEED ?? 1);
const KINDS = ["take", "buy", "stowItem", "split", "sell", "unstow", "stowCoins", "withdraw"];
const CARDS = 2;
/** In copper. Rope is 1 gp, and a ruby 10. */
const [ROPE, RUBY, PURSE, LOOT] = [100, 1000, 5000, 1357];
const [ROPES, RUBIES] = [6, 3];

async function postLoot([cards, rubies]) {
  const item = { name: "Ruby", type: "gear", system: { valuable: true, price: 10 } };
  const system = { coins: { gp: 13, sp: 5, cp: 7 }, lots: [{ id: "ruby", quantity: rubies, item }] };
  await ChatMessage.createDocuments(Array.from({ length: cards }, () => ({ type: "loot", system })));
}

/** Runs in a tab. Requests are made as the windows make them, often for what has just gone. */
async function act({ kind, own, pick, rope }) {
  const cards = game.messages.filter(({ type }) => type === "loot");
  const from = cards[pick % cards.length].id;
  const { items } = fromUuidSync(own);
  const thing = items.getName("Ruby") ?? items.getName("Rope");
  const stashed = game.settings.get("pennetra", "treasury").stash?.lots.find(({ quantity }) => quantity > 0);
  const seen = thing?.name === "Ruby" ? 1000 : 50;
  const [action, details] = {
    take: ["take", { from, what: "item", to: own, lot: "ruby", quantity: 2 }],
    split: ["take", { from, what: "split" }],
    unstow: ["take", { from: "stash", what: "item", to: own, lot: stashed?.id, quantity: 1 }],
    withdraw: ["take", { from: "stash", what: "coins", to: own, coins: { gp: 2 } }],
    stowCoins: ["stowCoins", { from: own, coins: { gp: 3 } }],
    stowItem: ["stowItem", { item: thing?.uuid, quantity: 1 }],
    buy: ["buy", { item: rope, customer: own, quantity: 1, seen: 100 }],
    sell: ["sell", { item: thing?.uuid, customer: own, quantity: 1, seen }],
  }[kind];
  await ChatMessage.create({ type: "request", whisper: [game.user.id], system: { action, details } });
}

function audit() {
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const worth = ({ coins: { gp, sp, cp } }) => gp * 100 + sp * 10 + cp;
  const { stash, found } = game.settings.get("pennetra", "treasury");
  const cards = game.messages.filter(({ type }) => type === "loot").map(({ system }) => system);
  const count = (name) =>
    sum([
      ...[stash, ...cards].flatMap(({ lots }) =>
        lots.map((lot) => (lot.item.name === name ? lot.quantity : 0)),
      ),
      ...game.actors.contents.flatMap(({ items }) =>
        items.map((item) => (item.name === name ? item.system.quantity : 0)),
      ),
    ]);
  const lines = (words) => game.messages.filter(({ content }) => content.includes(words)).length;
  return {
    copper: sum([stash, ...cards, ...game.actors.map(({ system }) => system)].map(worth)),
    ropes: count("Rope"),
    rubies: count("Ruby"),
    found,
    unsplit: sum(cards.map(worth)),
    deals: { bought: lines("Buys Rope"), soldRope: lines("Sells Rope"), soldRuby: lines("Sells Ruby") },
    claims: { loot: sum(cards.map(({ claims }) => claims.length)), stash: stash.claims.length },
  };
}

const unfinished = () => game.messages.filter(({ type }) => type === "request").length;

describeTable("A storm of treasure", (table) => {
  test(
    `of ${ACTIONS} transfers, with the writer cut off twice, makes and loses no coin or item`,
    { timeout: 120_000 + ACTIONS * 2000 },
    async () => {
      const numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed: SEED, numRuns: 5003 });
      const drawer = (place) => (below) => numbers[place++ % numbers.length] % below;
      const [random, delay] = [drawer(0), drawer(2500)];
      const [first, ...players] = await table.joinAll("gm", "player", "player2");
      let gm = first;
      const party = [];
      for (const { user } of players) {
        party.push(
          await addCharacter(gm, { owner: user, items: [], system: { coins: { gp: PURSE / 100 } } }),
        );
        await gm.addItem(party.at(-1), "gear/rope", { "system.quantity": ROPES });
      }
      await gm.run(postLoot, [CARDS, RUBIES]);
      const rope = `Compendium.pennetra.gear.Item.${idOf("gear/rope")}`;
      table.delayMessages(() => 5 + delay(40));

      for (const gust of [0, 1]) {
        // Never at a request's deletion, so always in the middle of one.
        let countdown = 1 + random(ACTIONS / 4);
        const dropped = table.dropAfterWrite(gm, ({ action, documentName }) => {
          const isStep = documentName !== "User" && (documentName !== "ChatMessage" || action !== "delete");
          return isStep && --countdown <= 0;
        });
        // Both players do the same thing to the same card at once.
        for (let step = 0; step < ACTIONS / 4; step++) {
          const action = {
            kind: KINDS[(gust * (ACTIONS / 4) + step) % KINDS.length],
            pick: random(100),
            rope,
          };
          await Promise.all(
            players.map(({ page }, seat) => page.evaluate(act, { ...action, own: party[seat].uuid })),
          );
        }
        await dropped;
        gm = await table.join("gm");
        await expect.poll(() => players[0].page.evaluate(unfinished), { timeout: 120_000 }).toBe(0);
      }
      // Once more in calm, so that something surely comes out of the stash.
      table.delayMessages(0);
      for (const kind of ["stowItem", "unstow"])
        await players[0].run(act, { kind, own: party[0].uuid, pick: 0 });

      const audits = await Promise.all([gm, ...players].map(({ page }) => page.evaluate(audit)));
      const [{ deals, claims, unsplit }] = audits;
      const traded = deals.soldRuby * RUBY + (deals.soldRope * ROPE) / 2 - deals.bought * ROPE;
      expect(audits[0]).toMatchObject({
        copper: party.length * PURSE + CARDS * LOOT + traded,
        ropes: party.length * ROPES + deals.bought - deals.soldRope,
        rubies: CARDS * RUBIES - deals.soldRuby,
        found: CARDS * LOOT - unsplit + deals.soldRuby * RUBY,
      });
      expect(audits).toEqual(audits.map(() => audits[0]));
      const done = [
        deals.bought,
        deals.soldRope + deals.soldRuby,
        claims.loot,
        claims.stash,
        CARDS * LOOT - unsplit,
      ];
      expect(Math.min(...done), JSON.stringify(audits[0])).toBeGreaterThan(0);
    },
  );
});
