import fc from "fast-check";
import { expect, test } from "vitest";
import { placeCharacter } from "./harness/fight.js";
import { describeTable } from "./harness/index.js";

// The benchmark runs this same storm for longer.
const ACTIONS = Number(process.env.PENNETRA_STORM_ACTIONS ?? 24);
const SEED = Number(process.env.PENNETRA_STORM_SEED ?? 1);
/** The writer is cut off once in each. */
const ACTIONS_IN_A_GUST = Math.max(24, ACTIONS / 40);
const PLAYERS = ["player", "player2", "player3"];
/** So far from 0 and from the maximum that every change counts in full, and HP can be checked by adding up. */
const HP = { value: 4000, max: 9000 };
const DRAUGHTS = 2;

const VENOM = {
  on: "hit",
  save: { dc: 4 },
  effects: [
    { kind: "damage", formula: "1d4", feeds: true },
    { kind: "condition", condition: "diseased" },
  ],
};
const DRAUGHT = {
  to: "self",
  free: true,
  uses: { max: DRAUGHTS },
  effects: [{ kind: "heal", formula: "1d6" }],
};

/** Runs in a tab. Requests are made as a card's buttons make them, and often for a blow that has just changed. */
async function act({ kind, own, target, pick, card: id }) {
  const [mine, other] = [await fromUuid(own), await fromUuid(target)];
  practiceTable.dice.seed(pick);
  if (kind === "attack")
    return (
      await game.pennetra.attack(mine.actor.itemTypes.weapon[0], { targets: [other], skipDialog: true })
    )?.id;
  if (kind === "turn") {
    await game.pennetra.monstersTurn({ skipDialog: true, tokens: [mine] });
    return undefined;
  }
  if (kind === "drink") return game.pennetra.use(mine.actor.items.getName("Draught"));
  if (kind === "type") {
    await mine.actor.update({ "system.hp.value": mine.actor.system.hp.value + 3 });
    return undefined;
  }
  const struckAlly = ({ system }) => system.actions[0].attack?.targets[0].party.actor.startsWith("Actor.");
  const recent = game.messages
    .filter((message) => message.type === "action" && (kind !== "defend" || struckAlly(message)))
    .slice(-5);
  const card = id ?? recent[pick % recent.length]?.id;
  const system = {
    defend: { action: "defend", actor: mine.actor.uuid, token: mine.uuid },
    undo: { action: "undo" },
    half: { action: "apply", scale: 0.5 },
  }[kind];
  if (card)
    await ChatMessage.create({
      type: "request",
      whisper: [game.user.id],
      system: { ...system, card, blow: 0 },
    });
}

function audit({ uuids, frail }) {
  const cards = game.messages.filter(({ type, system }) => type === "action" && system.state === "settled");
  const receipts = cards.flatMap(({ system }) => system.receipts);
  const applied = receipts.filter(({ state }) => state === "applied");
  const changesTo = ({ uuid }) =>
    applied
      .flatMap(({ results }) => results.flatMap(({ changes }) => changes))
      .filter(({ who }) => who === uuid);
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const drinks = ({ uuid }) =>
    cards.filter(
      ({ system }) =>
        system.actions[0].use &&
        system.actions[0].source.actor === uuid &&
        system.receipts[0].state === "applied",
    );
  const [actors, { actor: orc }] = [uuids.map((uuid) => fromUuidSync(uuid).actor), fromUuidSync(frail)];
  const orcHp = orc.system.hp.max - sum(changesTo(orc).map(({ lost }) => lost));
  return {
    actual: actors.map(({ system, effects, items }) => ({
      hp: system.hp.value,
      causes: effects.contents.flatMap(({ flags }) => flags.pennetra.causes.map(({ id }) => id)).sort(),
      spent: items.getName("Draught")?.system.powers[0].uses.spent ?? 0,
    })),
    byCards: actors.map((actor) => ({
      hp: -sum(changesTo(actor).map(({ amount }) => amount)),
      causes: changesTo(actor)
        .flatMap(({ sets }) => sets.map(({ id }) => id))
        .sort(),
      spent: drinks(actor).length,
    })),
    fallen: [
      [orc.system.hp.value, orc.statuses.has("dead")],
      [orcHp, orcHp === 0],
    ],
    unlanded: receipts.filter(({ state }) => state === "waiting" || state === "gone").length,
    counts: {
      applied: applied.length,
      undone: receipts.filter(({ state }) => state === "undone").length,
      defended: receipts.filter(({ defendedBy }) => defendedBy).length,
      powers: applied.filter(({ results }) => results.some(({ kind }) => kind === "power")).length,
      turns: cards.filter(({ system }) => system.turn).length,
      drinks: sum(actors.map((actor) => drinks(actor).length)),
    },
  };
}

const unfinished = () =>
  game.messages.filter(
    ({ type, system }) =>
      type === "request" || (type === "action" && !["settled", "refused"].includes(system.state)),
  ).length;

describeTable("A storm", (table) => {
  test(
    `of ${ACTIONS} actions at 150 to 600 ms of latency leaves every HP, condition and use as the cards say`,
    { timeout: 120_000 + ACTIONS * 4000 },
    async () => {
      const numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed: SEED + table.generation, numRuns: 5003 });
      // The network draws from its own place in the list, so that its timing can't change the actions.
      const drawer = (place) => (below) => numbers[place++ % numbers.length] % below;
      const [random, delay] = [drawer(0), drawer(2500)];

      const players = await table.joinAll(...PLAYERS);
      const seated = await table.joinAll("gm", "gm2");
      const [leader, deputy] = (await seated[0].run(() => game.user.isActiveGM))
        ? seated
        : seated.toReversed();
      const gms = [deputy, leader, await table.join(leader.user)];
      const party = [];
      for (const [index, owner] of PLAYERS.entries()) {
        party.push(
          await placeCharacter(gms[0], {
            owner,
            levels: { fighter: 1 },
            column: index % 2,
            row: index >> 1,
            system: { hp: HP },
          }),
        );
      }
      const ability = (name, power) => ({ name, type: "ability", system: { powers: [power] } });
      for (const { actor } of party) await deputy.addItem(actor, ability("Draught", DRAUGHT));
      const base = await gms[0].addActor("monsters/bandit", { "system.hp": HP });
      await deputy.addItem(base, ability("Venom", VENOM));
      const foes = [
        await gms[0].addToken(base, { column: 1, row: 1 }),
        await gms[0].addToken(base, { column: 5 }),
      ];
      // It falls and gets up again all through the storm.
      const frail = await gms[0].addToken("monsters/orc", { column: 6 });
      // Each way.
      table.delayMessages(() => 75 + delay(226));
      const typed = party.map(() => 0);

      /** The kinds take turns, so that even a short storm has them all. */
      function nextAction(_, index) {
        const pick = random(10_000);
        const seat = random(PLAYERS.length);
        if (index % 2) {
          const target = [...foes, frail][random(3)].uuid;
          const kind = ["attack", "defend", "drink", "type"][(index >> 1) % 4];
          if (kind === "type") typed[seat] += 3;
          return [players[seat], { kind, own: party[seat].uuid, target, pick }];
        }
        const kind = ["attack", "turn", "undo", "half"][(index >> 1) % 4];
        return [gms[random(3)], { kind, own: foes[0].uuid, target: party[seat].uuid, pick }];
      }

      let drops = 0;
      for (let gust = 0; gust < ACTIONS / ACTIONS_IN_A_GUST; gust++) {
        // Either of the leading GM's tabs may be the writer by then, so both go, and the other GM carries on.
        const doomed = gms.slice(1);
        let countdown = 1 + random(4);
        const dropped = table.dropAfterWrite(
          doomed,
          ({ documentName }) => documentName === "Actor" && --countdown <= 0,
        );
        const actions = Array.from({ length: ACTIONS_IN_A_GUST }, nextAction);
        const acting = actions.map(async ([client, action], index) => {
          await new Promise((resolve) => setTimeout(resolve, index * 300));
          await client.page.evaluate(act, action).catch((error) => {
            if (!doomed.includes(client)) throw error;
          });
        });
        // Blows that can't miss, so that the writer surely reaches the write that it is cut off at.
        for (const { uuid } of party)
          acting.push(
            deputy.page.evaluate(act, { kind: "attack", own: foes[1].uuid, target: uuid, pick: gust }),
          );
        await dropped;
        drops++;
        gms.splice(1, 2, ...(await table.joinAll(leader.user, leader.user)));
        await Promise.all(acting);
        await players[random(PLAYERS.length)].reload();
        await expect.poll(() => players[0].page.evaluate(unfinished), { timeout: 120_000 }).toBe(0);
      }
      // A Defend that nothing else can get in ahead of.
      const card = await deputy.run(act, {
        kind: "attack",
        own: foes[1].uuid,
        target: party[0].uuid,
        pick: 1,
      });
      await players[1].run(act, { kind: "defend", own: party[1].uuid, target: party[0].uuid, pick: 1, card });

      await table.idle();
      const tokens = { uuids: [...party, ...foes].map(({ uuid }) => uuid), frail: frail.uuid };
      const audits = await Promise.all([...players, ...gms].map(({ page }) => page.evaluate(audit, tokens)));
      const { actual, byCards, fallen, unlanded, counts } = audits[0];
      console.info(`storm: ${JSON.stringify({ actions: ACTIONS, drops, ...counts })}`);
      const expected = byCards.map((one, seat) => ({ ...one, hp: HP.value + one.hp + (typed[seat] ?? 0) }));
      expect({ actual, unlanded, frail: fallen[0] }).toEqual({
        actual: expected,
        unlanded: 0,
        frail: fallen[1],
      });
      expect(audits).toEqual(audits.map(() => audits[0]));
      expect(Math.min(...Object.values(counts), Math.max(...typed)), JSON.stringify(counts)).toBeGreaterThan(
        0,
      );
    },
  );
});
