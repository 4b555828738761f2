import fc from "fast-check";
import { expect, test } from "vitest";
import { describeFight, placeCharacter, setStatus } from "./harness/fight.js";

const step = fc.record({
  kind: fc.constantFrom("blow", "blow", "blow", "defend", "defend", "half", "double", "undo", "heal"),
  who: fc.nat(2),
  pick: fc.nat(20),
});

const VENOM = {
  on: "hit",
  save: { dc: 4 },
  effects: [
    { kind: "damage", formula: "1d4" },
    { kind: "condition", condition: "poisoned" },
  ],
};

/** Runs in the GM's tab, where it is quick enough for many sequences. Gives the party's state after every step. */
async function playAndUndo({ steps, order, tokens }) {
  const [ogre, ...party] = await Promise.all(tokens.map((uuid) => fromUuid(uuid)));
  const start = party.map(({ actor }) => actor.system.hp.value);
  const cards = [];
  // Everything that has been done to HP, in order. It is kept apart from the ledgers, to check them.
  const history = [];
  const inForce = () =>
    cards
      .flatMap(({ system }) => system.receipts.filter(({ state }) => state === "applied"))
      .flatMap(({ results }) => results.flatMap(({ changes }) => changes));

  function look() {
    const changes = inForce();
    history.push(...changes.filter(({ id }) => !history.some((known) => known.id === id)));
    const counts = ({ id, who }, { uuid }) =>
      who === uuid && (!id || changes.some((change) => change.id === id));
    const expected = party.map(({ actor }, place) => {
      const own = history.filter((change) => counts(change, actor));
      const hp = own.reduce(
        (now, { amount }) => Math.max(0, Math.min(actor.system.hp.max, now - amount)),
        start[place],
      );
      return {
        hp,
        down: hp === 0,
        poisoned: own.some(({ sets = [] }) => sets.some(({ condition }) => condition === "poisoned")),
      };
    });
    const actual = party.map(({ actor: { system, statuses } }) => ({
      hp: system.hp.value,
      down: statuses.has("down"),
      poisoned: statuses.has("poisoned"),
    }));
    return { actual, expected };
  }
  async function settled() {
    while (
      game.messages.some(
        ({ type, system }) => type === "request" || (type === "action" && system.state !== "settled"),
      )
    )
      await practiceTable.idle();
    return look();
  }
  const ask = (card, system) =>
    ChatMessage.create({ type: "request", system: { card: card.id, blow: 0, ...system } });

  const conditions = () => party.map(({ actor }) => [...actor.statuses].map(String).sort());
  const [before, states] = [conditions(), []];
  let defended = 0;
  for (const { kind, who, pick } of steps) {
    practiceTable.dice.seed(pick + states.length);
    const [card, { actor, uuid }] = [cards.at(-1 - (pick % Math.min(2, cards.length))), party[who]];
    if (kind === "blow")
      cards.push(await game.pennetra.attack(ogre.actor.itemTypes.weapon[0], { targets: [party[who]] }));
    else if (kind === "heal") {
      const amount = -Math.min(pick, actor.system.hp.max - actor.system.hp.value);
      history.push({ who: actor.uuid, amount });
      await actor.update({ "system.hp.value": actor.system.hp.value - amount });
    } else if (card && kind === "defend") await ask(card, { action: kind, actor: actor.uuid, token: uuid });
    else if (card)
      await ask(
        card,
        kind === "undo" ? { action: kind } : { action: "apply", scale: kind === "half" ? 0.5 : 2 },
      );
    states.push(await settled());
    if (kind === "defend" && card?.system.receipts[0].defendedBy) defended++;
  }
  for (const [, card] of cards.map((card, index) => [order[index], card]).sort(([a], [b]) => a - b)) {
    await ask(card, { action: "undo" });
    states.push(await settled());
  }
  return { states, before, after: conditions(), defended };
}

describeFight("Undo", ["gm"], (at) => {
  test.each(["double", "dodge-parry"])(
    "under %s leaves HP and conditions, at every step, as if what was undone had never been",
    async (ruleset) => {
      const { gm } = at;
      await gm.setSetting("ruleset", ruleset);
      const ogre = await gm.addToken("monsters/ogre", { column: 6 });
      await gm.update(ogre.actor, { "system.bonuses.attack": 10 });
      await gm.addItem(ogre.actor, { name: "Venom", type: "ability", system: { powers: [VENOM] } });
      const party = [
        await placeCharacter(gm, { levels: { fighter: 1 } }),
        await placeCharacter(gm, { levels: { fighter: 2 }, column: 2 }),
        await placeCharacter(gm, { levels: { barbarian: 1 }, row: 2 }),
      ];
      await setStatus(gm, party[2], "raging");
      const tokens = [ogre, ...party].map(({ uuid }) => uuid);
      const sequences = fc.record({
        steps: fc.array(step, { minLength: 12, maxLength: 12 }),
        order: fc.array(fc.nat(), { minLength: 12, maxLength: 12 }),
      });
      const seen = { defended: 0, down: 0, poisoned: 0 };
      for (const sequence of fc.sample(sequences, { seed: 7, numRuns: 4 })) {
        const { states, before, after, defended } = await gm.run(playAndUndo, { ...sequence, tokens });
        expect(states.map(({ actual }) => actual)).toEqual(states.map(({ expected }) => expected));
        expect(after).toEqual(before);
        seen.defended += defended;
        for (const key of ["down", "poisoned"])
          seen[key] += states.filter(({ actual }) => actual.some((one) => one[key])).length;
      }
      expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(0);
    },
  );
});
