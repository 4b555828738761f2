import { beforeEach, expect, test } from "vitest";
import {
  describeFight,
  hpOf,
  lastCard,
  placeCharacter,
  press,
  SHIFT,
  startCombat,
  statusesOf,
  strike,
} from "./harness/fight.js";
import { closeWindows } from "./harness/tour/steps.js";
import { warnings } from "./round/seats.js";
import { openHud } from "./tracker-support.js";

describeFight("Gear", ["gm", "player"], (at, table) => {
  let gm, player, hero, ghost;

  beforeEach(async () => {
    ({ gm, player } = at);
    hero = await placeCharacter(gm, { system: { hp: { max: 20 } }, items: [] });
    const system = { level: 8, tags: ["undead"], defense: 2 };
    const items = [{ name: "Claw", type: "weapon", system: { properties: ["natural"] } }];
    ghost = await gm.addToken(await gm.create("Actor", { name: "Ghost", type: "monster", system, items }), {
      column: 2,
      row: 1,
    });
  });

  const give = (address, quantity = 1) => gm.addItem(hero.actor, address, { "system.quantity": quantity });
  const countOf = (item) => gm.read(item, "system.quantity");
  const endFight = (client = gm) =>
    client.run(async () => {
      await game.combat.delete();
    });
  async function begin() {
    await gm.queueDice(6, 1);
    await startCombat(gm);
  }
  async function hurl(sheet, name, ...dice) {
    await player.queueDice(...dice);
    await sheet.getByRole("button", { name: `Throw ${name}` }).click({ ...SHIFT, force: true });
    await player.idle();
  }

  test("a flask is used up hit or miss, comes back with Undo, and isn't thrown once it is gone", async () => {
    const water = await give("gear/holy-water", 2);
    await gm.queueDice(3, 4);
    const sheet = await strike(player, hero, "Holy Water", ghost, [2, 1], SHIFT);
    expect([await hpOf(gm, ghost), await countOf(water)]).toEqual([33, 1]);
    expect(await sheet.innerText()).toContain("1 left");

    await strike(player, hero, "Holy Water", ghost, [1, 1], SHIFT);
    expect([await hpOf(gm, ghost), await countOf(water)]).toEqual([33, 0]);
    expect(await lastCard(player).innerText()).toContain("One Holy Water is gone");
    await strike(player, hero, "Holy Water", ghost, [], { force: true });
    expect(warnings(player)).toEqual(["Hero has no Holy Water left."]);

    await press(gm, /^Undo/);
    expect(await countOf(water)).toBe(1);
    expect(await lastCard(player).innerText()).not.toContain("is gone");
  });

  test("two users who throw the last flask at once throw it once", async () => {
    const gm2 = await table.visit("gm2");
    const oil = await give("gear/burning-oil");
    table.delayMessages(300);
    const throwIt = async ([item, target]) => {
      practiceTable.dice.queue([2, 2]);
      await game.pennetra.attack(fromUuidSync(item), { targets: [fromUuidSync(target)], skipDialog: true });
    };
    await Promise.all([player, gm2].map(({ page }) => page.evaluate(throwIt, [oil.uuid, ghost.uuid])));
    await table.idle();
    table.delayMessages(0);
    const states = await gm.run(() => game.messages.map(({ system }) => system.state));
    expect(states.toSorted()).toEqual(["refused", "settled"]);
    expect([await hpOf(gm, ghost), await countOf(oil), await statusesOf(gm, ghost)]).toEqual([
      38,
      0,
      ["burning"],
    ]);
  });

  test("a net holds, marbles trip, lantern oil burns and a potion heals, and each is one fewer", async () => {
    const stacks = [];
    for (const slug of ["net", "marbles", "lantern-oil", "healing-potion"])
      stacks.push(await give(`gear/${slug}`, 2));
    await gm.queueDice(1, 1, 1);
    const sheet = await strike(player, hero, "Net", ghost, [2, 1], SHIFT);
    await press(player, "Use Marbles", sheet);
    await press(player, "Use Lantern Oil", sheet);
    expect(await statusesOf(gm, ghost)).toEqual(["burning", "grappled", "prone"]);

    await gm.update(hero.actor, { "system.hp.value": 5 });
    await press(player, "Use Healing Potion", sheet);
    const doubt = player.page.locator(".pen-doubt");
    expect(await doubt.innerText()).toContain("who is an enemy");
    await press(player, "Cancel", doubt);
    await player.target();
    await player.queueDice(1, 2);
    await press(player, "Use Healing Potion", sheet);
    expect(await hpOf(gm, hero)).toBe(10);
    expect(await Promise.all(stacks.map(countOf))).toEqual([1, 1, 1, 1]);
  });

  test("a thrown dagger is out of the hand until an Undo, picking it up or the end of the fight", async () => {
    const daggers = await give("weapons/dagger", 2);
    const thrown = () => gm.read(daggers, "system.thrown");
    await begin();
    await player.target(ghost);
    const sheet = await player.openSheet(hero.actor);
    await hurl(sheet, "Dagger", 1, 1);
    expect(await sheet.innerText()).toContain("1 left · 1 thrown");
    await hurl(sheet, "Dagger", 2, 2);
    await strike(player, hero, "Dagger", ghost, [], { force: true });
    expect(warnings(player)).toEqual(["Dagger lies where it was thrown. Pick it up first."]);

    await press(gm, /^Undo/);
    expect(await thrown()).toBe(1);
    await hurl(sheet, "Dagger", 1, 1);
    const card = gm.page.locator("#chat .pen-card").last();
    await press(player, "Pick up thrown", sheet);
    expect(await thrown()).toBe(0);
    await press(gm, /^Undo/, card);
    expect([await thrown(), await countOf(daggers)]).toEqual([0, 2]);

    await hurl(sheet, "Dagger", 1, 1);
    expect(await thrown()).toBe(1);
    await endFight();
    expect([await thrown(), await countOf(daggers)]).toEqual([0, 2]);
  });

  test("whoever shot rolls once after the fight, and an empty bow needs a quiver", async () => {
    const gm2 = await table.visit("gm2");
    const [bow, quiver] = [await give("weapons/bow"), await give("gear/quiver")];
    const rolls = () => player.messages.filter({ hasText: "Ammunition" }).count();
    async function fight(die, shots) {
      await begin();
      for (let shot = 0; shot < shots; shot++) await strike(player, hero, "Bow", ghost, [1, 1], SHIFT);
      if (die) await gm.queueDice(die);
      await endFight(gm2);
      return [await rolls(), await countOf(quiver), await gm.read(bow, "system.emptied")];
    }
    expect(await fight(2, 1)).toEqual([1, 1, false]);
    expect(await fight(0, 0)).toEqual([1, 1, false]);
    expect(await fight(1, 2)).toEqual([2, 0, false]);
    expect(await fight(1, 1)).toEqual([3, 0, true]);

    await strike(player, hero, "Bow", ghost, [], { force: true });
    expect(warnings(player)).toEqual(["Bow has nothing left to shoot. It needs a quiver."]);
    await gm.update(quiver, { "system.quantity": 1 });
    await strike(player, hero, "Bow", ghost, [2, 2], SHIFT);
    expect(await hpOf(gm, ghost)).toBe(38);
  });

  test("a secret power goes by its item's name for players, even once the item is gone", async () => {
    const effects = [
      { kind: "bonus", key: "system.speed", amount: -5, until: "minutes" },
      { kind: "condition", condition: "poisoned" },
      { kind: "text", text: "Hush hush." },
    ];
    const powers = [
      { name: "Hush Sip", secret: true, to: "self", uses: { max: 2 }, effects },
      { name: "Hush Sting", secret: true, on: "struck", to: "self", effects },
    ];
    const ring = await gm.addItem(hero.actor, { name: "Ring", type: "gear", system: { powers } });
    const curse = {
      name: "Hush Curse",
      type: "ability",
      system: { powers: [{ secret: true, on: "hit", effects }] },
    };
    const ability = await gm.addItem(ghost.actor, curse);
    const sheet = await player.openSheet(hero.actor);
    await gm.run((uuid) => game.pennetra.use(uuid), ring.uuid);
    await press(player, "Use Ring", sheet);
    await strike(gm, ghost, "Claw", hero, [1, 1], SHIFT);
    await closeWindows(player);
    const hud = await openHud(player, hero);

    const shown = () => player.run(() => document.body.innerHTML);
    const effectNames = await gm.run(
      (uuid) => fromUuidSync(uuid).effects.map(({ name }) => name),
      hero.actor.uuid,
    );
    expect(new Set(effectNames)).toEqual(new Set(["Ring", "Something strange", "Poisoned"]));
    expect(await hud.innerText()).toContain("Ring");
    expect(await shown()).not.toContain("Hush");
    expect(await lastCard(gm).innerText()).toMatch(/Hush Curse.*Hush Sting/is);

    await gm.delete(ring);
    await gm.delete(ability);
    await player.reload();
    await player.openSheet(hero.actor);
    expect(await shown()).toContain("Something strange");
    await gm.run(async () => {
      await game.time.advance(120);
    });
    expect(await player.messages.last().innerText()).toMatch(/Ring|Something strange/i);
    expect(await shown()).not.toContain("Hush");
  });

  test("links heal, cure, and set a condition for as long as they say", async () => {
    await gm.update(hero.actor, { "system.hp.value": 5 });
    const content = "[[/condition blind minutes=2]] [[/condition poisoned]] [[/heal 1d6 + 1 cure=poisoned]]";
    await gm.create("ChatMessage", { content });
    const links = player.messages.first();
    await press(player, "Blind for 2 minutes", links);
    await press(player, "Poisoned", links);
    expect(await statusesOf(gm, hero)).toEqual(["blind", "poisoned"]);
    await player.queueDice(4);
    await press(player, "Heal 1d6+1 and end Poisoned", links);
    expect([await hpOf(gm, hero), await statusesOf(gm, hero)]).toEqual([10, ["blind"]]);
    expect(await lastCard(player).innerText()).toMatch(/Good fortune/i);
    await press(gm, /^Undo/);
    await gm.run(async () => {
      await game.time.advance(120);
    });
    expect([await hpOf(gm, hero), await statusesOf(gm, hero)]).toEqual([5, ["poisoned"]]);
  });

  test("a monster's turn throws the flasks that it has, and no more", async () => {
    await gm.run(async (uuid) => {
      await fromUuidSync(uuid).items.getName("Claw").delete();
    }, ghost.actor.uuid);
    const oil = await gm.addItem(ghost.actor, "gear/burning-oil", {
      "system.quantity": 2,
      "system.count": 3,
    });
    await gm.queueDice(1, 6);
    await startCombat(gm);
    await gm.queueDice(1, 1, 1, 1, 1, 1);
    const cardId = await gm.run(async () => {
      const card = await game.pennetra.monstersTurn({ skipDialog: true });
      return card.id;
    });
    const made = await gm.run(
      (id) => game.messages.get(id).system.receipts.map(({ state }) => state),
      cardId,
    );
    expect([made, await countOf(oil)]).toEqual([["applied", "applied", "skipped"], 0]);
  });

  test("a GM with two tabs rolls for a quiver once", async () => {
    const [, quiver] = [await give("weapons/bow"), await give("gear/quiver", 3)];
    await begin();
    await strike(player, hero, "Bow", ghost, [1, 1], SHIFT);
    const second = await table.join("gm");
    for (const tab of [gm, second]) await tab.queueDice(1);
    await endFight();
    expect([await player.messages.filter({ hasText: "Ammunition" }).count(), await countOf(quiver)]).toEqual([
      1, 2,
    ]);
    await second.leave();
  });
});
