import fc from "fast-check";
import { expect, test } from "vitest";
import { placeCharacter } from "./harness/fight.js";
import { describeTable } from "./harness/index.js";

// The benchmark runs this same storm for much longer.
const ACTIONS = Number(process.env.PENNETRA_STORM_ACTIONS ?? 40);
const SEED = Number(process.env.PENNETRA_STORM_SEED ?? 1);
/** The writer is cut off once in each. */
const ACTIONS_IN_A_GUST = Math.max(20, ACTIONS / 40);
const PLAYERS = ["player", "player2", "player3", "player4"];

/** Runs in a tab. Requests are made as a card's buttons make them, and often for a blow that has just changed. */
async function act({ kind, own, target, pick }) {
  const [mine, other] = [await fromUuid(own), await fromUuid(target)];
  practiceTable.dice.seed(pick);
  if (kind === "attack") {
    await game.pennetra.attack(mine.actor.itemTypes.weapon[0], { targets: [other], skipDialog: true });
    return;
  }
  const struckAlly = ({ system }) => system.targets[0].party.actor.startsWith("Actor.");
  const recent = game.messages
    .filter((message) => message.type === "attack" && (kind !== "defend" || struckAlly(message)))
    .slice(-5);
  const card = recent[pick % recent.length];
  const system = {
    defend: { action: "defend", actor: mine.actor.uuid, token: mine.uuid },
    undo: { action: "undo" },
    half: { action: "apply", scale: 0.5 },
  }[kind];
  if (card)
    await ChatMessage.create({
      type: "request",
      whisper: [game.user.id],
      system: { ...system, card: card.id, blow: 0 },
    });
}

function audit(uuids) {
  const receipts = game.messages
    .filter(({ type }) => type === "attack")
    .flatMap(({ system }) => system.receipts);
  const actors = uuids.map((uuid) => fromUuidSync(uuid).actor);
  const lostBy = ({ uuid }) =>
    receipts.reduce(
      (lost, { state, recipient, damage }) =>
        lost + (state === "applied" && recipient.actor === uuid ? (damage?.lost ?? 0) : 0),
      0,
    );
  return {
    actual: actors.map(({ system, statuses }) => [
      system.hp.value,
      statuses.has("down") || (statuses.has("dead") && system.hp.value === 0),
    ]),
    byCards: actors.map((actor) => actor.system.hp.max - lostBy(actor)).map((hp) => [hp, hp === 0]),
    unlanded: receipts.filter(({ state }) => state === "waiting" || state === "gone").length,
    applied: receipts.filter(({ state }) => state === "applied").length,
    undone: receipts.filter(({ state }) => state === "undone").length,
    defended: receipts.filter(({ defendedBy }) => defendedBy).length,
  };
}

const unfinished = () =>
  game.messages.filter(
    ({ type, system }) => type === "request" || (type === "attack" && system.state !== "settled"),
  ).length;

describeTable("A storm", (table) => {
  test(
    `of ${ACTIONS} actions leaves every HP as the cards say`,
    { timeout: 120_000 + ACTIONS * 1500 },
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
      const hp = { max: ACTIONS };
      const party = [];
      for (const [index, owner] of PLAYERS.entries()) {
        party.push(
          await placeCharacter(gms[0], {
            owner,
            levels: { fighter: 1 },
            column: index % 2,
            row: index >> 1,
            system: { hp },
          }),
        );
      }
      const base = await gms[0].addActor("monsters/bandit", { "system.hp.max": 3 * ACTIONS });
      const foes = [await gms[0].addToken(base, { column: 4 }), await gms[0].addToken(base, { column: 5 })];
      // It falls and gets up again all through the storm.
      const frail = await gms[0].addToken("monsters/orc", { column: 6 });
      table.delayMessages(() => delay(15));

      function nextAction() {
        const pick = random(10_000);
        const seat = random(4);
        if (random(2)) {
          const target = [...foes, frail][random(3)].uuid;
          return [
            players[seat],
            { kind: ["attack", "defend"][random(2)], own: party[seat].uuid, target, pick },
          ];
        }
        const kind = ["attack", "attack", "undo", "half"][random(4)];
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
          await new Promise((resolve) => setTimeout(resolve, index * 25));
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
        await players[random(4)].reload();
        await expect.poll(() => players[0].page.evaluate(unfinished), { timeout: 60_000 }).toBe(0);
      }

      await table.idle();
      const tokens = [...party, ...foes, frail].map(({ uuid }) => uuid);
      const audits = await Promise.all([...players, ...gms].map(({ page }) => page.evaluate(audit, tokens)));
      const { actual, byCards, unlanded, ...counts } = audits[0];
      console.info(`storm: ${JSON.stringify({ actions: ACTIONS, drops, ...counts })}`);
      expect({ actual, unlanded }).toEqual({ actual: byCards, unlanded: 0 });
      expect(audits).toEqual(audits.map(() => audits[0]));
      expect(Math.min(counts.applied, counts.defended + counts.undone)).toBeGreaterThan(0);
    },
  );
});
