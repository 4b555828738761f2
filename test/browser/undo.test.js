import fc from "fast-check";
import { expect, test } from "vitest";
import { describeFight, placeCharacter, setStatus } from "./harness/fight.js";

const step = fc.record({
  kind: fc.constantFrom("blow", "blow", "blow", "defend", "half", "double", "undo"),
  who: fc.nat(2),
  pick: fc.nat(20),
  dice: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 8, maxLength: 8 }),
});

/** Runs in the GM's tab, where it is quick enough for many sequences. */
async function playAndUndo({ steps, order, tokens }) {
  const [ogre, ...party] = await Promise.all(tokens.map((uuid) => fromUuid(uuid)));
  const state = () =>
    party.map(({ actor }) => [actor.system.hp.value, [...actor.statuses].map(String).sort()]);
  const settled = async () => {
    while (
      game.messages.some(
        ({ type, system }) => type === "request" || ["assigned", "asking"].includes(system.state),
      )
    )
      await practiceTable.idle();
  };
  const ask = async (card, system) => {
    await ChatMessage.create({ type: "request", system: { card: card.id, blow: 0, ...system } });
    await settled();
  };

  const before = state();
  const cards = [];
  let changed = false;
  for (const { kind, who, pick, dice } of steps) {
    practiceTable.dice.clear();
    practiceTable.dice.seed(pick);
    practiceTable.dice.queue(dice);
    const card = cards[pick % cards.length];
    if (kind === "blow")
      cards.push(await game.pennetra.attack(ogre.actor.itemTypes.weapon[0], { targets: [party[who]] }));
    else if (card && kind === "defend")
      await ask(card, { action: kind, actor: party[who].actor.uuid, token: party[who].uuid });
    else if (card)
      await ask(
        card,
        kind === "undo" ? { action: kind } : { action: "apply", scale: kind === "half" ? 0.5 : 2 },
      );
    await settled();
    changed ||= JSON.stringify(state()) !== JSON.stringify(before);
  }
  const shuffled = cards.map((card, index) => [order[index], card]).sort(([a], [b]) => a - b);
  for (const [, card] of shuffled) await ask(card, { action: "undo" });
  return { before, after: state(), changed };
}

describeFight("Undo", ["gm"], (at) => {
  test.each(["double", "dodge-parry"])(
    "under %s restores every HP and condition after any blows and Defends, in any order",
    async (ruleset) => {
      const { gm } = at;
      await gm.setSetting("ruleset", ruleset);
      const ogre = await gm.addToken("monsters/ogre", { column: 6 });
      await gm.update(ogre.actor, { "system.bonuses.attack": 10 });
      const party = [
        await placeCharacter(gm, { levels: { fighter: 1 } }),
        await placeCharacter(gm, { levels: { fighter: 2 }, column: 2 }),
        await placeCharacter(gm, { levels: { barbarian: 1 }, row: 2 }),
      ];
      await setStatus(gm, party[2], "raging");
      const tokens = [ogre, ...party].map(({ uuid }) => uuid);
      const sequences = fc.record({
        steps: fc.array(step, { minLength: 10, maxLength: 10 }),
        order: fc.array(fc.nat(), { minLength: 10, maxLength: 10 }),
      });
      for (const sequence of fc.sample(sequences, { seed: 7, numRuns: 5 })) {
        const { before, after, changed } = await gm.run(playAndUndo, { ...sequence, tokens });
        expect({ after, changed }).toEqual({ after: before, changed: true });
      }
    },
  );
});
