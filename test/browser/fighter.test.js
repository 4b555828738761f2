import { beforeEach, expect, test } from "vitest";
import {
  assignment,
  describeFight,
  hpOf,
  lastCard,
  nextRound,
  placeCharacter,
  setStatus,
  press,
  SHIFT,
  startCombat,
  statusesOf,
  strike,
} from "./harness/fight.js";

describeFight("A Fighter's attack", ["gm", "player"], (at, table) => {
  let gm, player, hero, owlbear;
  beforeEach(async () => {
    ({ gm, player } = at);
    hero = await placeCharacter(gm, { levels: { fighter: 4 }, items: ["weapons/sword", "weapons/dagger"] });
    owlbear = await gm.addToken("monsters/owlbear", { column: 2, row: 1 });
  });
  async function choose(name) {
    await assignment(player).getByRole("radio", { name }).first().check();
    await table.idle();
  }
  const confirm = () => press(player, "Strike", assignment(player));

  test("4, 5 and 6 against Defense 3 can be one hit for 5 and a trip, which Undo takes back", async () => {
    await gm.setOwnership(owlbear.actor, "player", "OBSERVER");
    await strike(player, hero, "Sword", owlbear, [4, 5, 6, 5]);
    await choose("Trip");
    await choose(/^4 5 6 Hit, 5 damage Trip works 63%/);
    await confirm();
    expect([await hpOf(gm, owlbear), await statusesOf(gm, owlbear)]).toEqual([20, ["prone"]]);
    expect(await lastCard(player).innerText()).toContain("Trip works: 5 on the d8 against DC 6");
    await press(gm, "Undo");
    expect([await hpOf(gm, owlbear), await statusesOf(gm, owlbear)]).toEqual([25, []]);
  });

  test("or two hits for 4 + 1d4 and no trip", async () => {
    await gm.setOwnership(owlbear.actor, "player", "OBSERVER");
    await strike(player, hero, "Sword", owlbear, [4, 5, 6, 2, 5]);
    await choose("Trip");
    for (const slot of [/^Damage/, /^Maneuver/]) await press(player, slot, assignment(player));
    expect(await assignment(player).locator(".pen-choices label:has(:checked)").innerText()).toMatch(
      /Double hit, 4 \+ 1d4, about 6.5\s+Trip works 50%/,
    );
    await confirm();
    expect([await hpOf(gm, owlbear), await statusesOf(gm, owlbear)]).toEqual([19, []]);
    expect(await lastCard(player).innerText()).toContain("Trip resisted");
  });

  test("preselects the most damage that gives a named maneuver a chance", async () => {
    const chosen = () => assignment(player).locator(".pen-choices label:has(:checked)").innerText();
    await gm.setOwnership(owlbear.actor, "player", "OBSERVER");
    await strike(player, hero, "Sword", owlbear, [6, 5, 1]);
    expect(await chosen()).toMatch(/Double hit, 5 \+ 1d4[^]*Maneuver DC 1/);
    await choose("Trip");
    expect(await chosen()).toMatch(/Double hit, 1 \+ 1d4[^]*Trip works 50%/);
    await choose(/^6 5 1 .*Trip is sure to fail/);
    expect(await chosen()).toContain("sure to fail");
  });

  test("tells a player nothing of a weakness, immunity or resistance until the blow has landed", async () => {
    const preview = async (client, maneuver) => {
      await assignment(client).getByRole("radio", { name: maneuver }).first().check();
      await table.idle();
      return assignment(client).innerText();
    };
    const previews = async (client) => [await preview(client, "Shove"), await preview(client, "Trip")];
    await gm.update(owlbear.actor, { "system.resistsWell": [], "system.weaknesses": [] });
    await strike(player, hero, "Sword", owlbear, [4, 5, 6]);
    const withNoSecrets = await previews(player);
    await press(player, "Close Window", assignment(player));

    const weaknesses = [{ multiplier: 2, tags: ["slashing"] }];
    await gm.update(owlbear.actor, { system: { weaknesses, immune: ["trip"], resistsWell: ["shove"] } });
    await strike(player, hero, "Sword", owlbear, [4, 5, 6]);
    expect(await previews(player)).toEqual(withNoSecrets);
    await press(gm, "Assign the dice");
    expect(await previews(gm)).toEqual([
      expect.stringMatching(/× 2[^]*Shove works 63%/),
      expect.stringContaining("Trip is sure to fail"),
    ]);
    await choose(/^4 5 6 Hit, 5 damage/);
    await confirm();
    expect([await hpOf(gm, owlbear), await lastCard(player).innerText()]).toEqual([
      15,
      expect.stringContaining("Trip can't work on it"),
    ]);
  });

  test("refuses an impossible maneuver before it is committed, and takes one typed in", async () => {
    await strike(player, hero, "Sword", owlbear, [3, 3, 3, 2]);
    await choose("Disarm");
    await confirm();
    expect([await assignment(player).getByRole("alert").innerText(), await hpOf(gm, owlbear)]).toEqual([
      expect.stringContaining("Disarm can't work on Owlbear"),
      25,
    ]);
    await choose("Other");
    await assignment(player).getByLabel("Name it").fill("<b>Blind</b>");
    await confirm();
    expect(await lastCard(gm).innerText()).toContain("<b>Blind</b> works: 2 on the d6");
  });

  test("disarms and grapples, after which only what works up close can attack", async () => {
    const orc = await gm.addToken("monsters/orc", { column: 1, row: 2 });
    for (const maneuver of ["Disarm", "Grapple"]) {
      await strike(player, hero, "Sword", orc, [3, 3, 3, 1]);
      await choose(maneuver);
      await confirm();
    }
    expect(await statusesOf(gm, orc)).toEqual(["disarmed", "grappled"]);
    await gm.addItem(orc.actor, "weapons/mace");
    await strike(gm, orc, "Tally Cleaver", hero, [], { force: true });
    expect(gm.notifications.at(-1).message).toContain("is on the floor");

    await setStatus(gm, hero, "grappled");
    await strike(player, hero, "Sword", orc, [], { force: true });
    expect(player.notifications.at(-1).message).toContain("used while grappled");
    await strike(player, hero, "Dagger", orc, [3, 3, 3]);
    await choose("Disarm");
    expect(await assignment(player).getByRole("alert").innerText()).toContain("Disarm can't work");
    await choose("None");
    await confirm();
    expect(await hpOf(gm, orc)).toBe(1);
  });

  test("has the bonus on a prone foe in melee, and not with a thrown dagger", async () => {
    await setStatus(gm, owlbear, "prone");
    const sheet = await strike(player, hero, "Dagger", owlbear, [2, 2, 2], SHIFT);
    expect(await lastCard(player).innerText()).toContain("2 against Defense 2, situational bonus");
    expect(await sheet.getByRole("button", { name: /Throw/ }).count()).toBe(1);
    await player.queueDice(2, 2, 2);
    await press(player, /Throw/, sheet);
    expect(await lastCard(player).innerText()).toMatch(/thrown[^]*2 against Defense 3\s+Miss/);
  });

  test("strikes two enemies with one roll, for damage or for a maneuver on both", async () => {
    const orc = await gm.addToken("monsters/orc", { column: 1, row: 2 });
    await strike(player, hero, "Sword", [owlbear, orc], [3, 5, 4]);
    expect(await assignment(player).locator(".pen-slots .pen-label").allTextContents()).toEqual([
      "Penetration",
      "Penetration",
      "Damage",
    ]);
    await confirm();
    expect([await hpOf(gm, owlbear), await hpOf(gm, orc)]).toEqual([20, 5]);
    await strike(player, hero, "Sword", [owlbear, orc], [3, 5, 4, 5, 4]);
    await choose("Trip");
    await confirm();
    expect([
      await hpOf(gm, owlbear),
      await hpOf(gm, orc),
      await statusesOf(gm, owlbear),
      await statusesOf(gm, orc),
    ]).toEqual([20, 5, [], ["prone"]]);
  });

  test("under Simple swaps Penetration with the maneuver die, or aims one at each of two", async () => {
    const orc = await gm.addToken("monsters/orc", { column: 1, row: 2 });
    await gm.setSetting("ruleset", "simple");
    await strike(player, hero, "Sword", orc, [6, 3, 5]);
    await choose("Shove");
    await choose(/^3 6 Hit/);
    await confirm();
    expect(await lastCard(player).innerText()).toContain("Move it one square away");
    await strike(player, hero, "Sword", [owlbear, orc], [3, 6]);
    await confirm();
    expect([await hpOf(gm, owlbear), await hpOf(gm, orc)]).toEqual([19, 2]);
  });

  test("guards with the Guard die, even on a miss", async () => {
    await gm.setSetting("guardDie", true);
    await strike(player, hero, "Sword", owlbear, [1, 1, 1, 2]);
    await confirm();
    expect([await statusesOf(gm, hero), await gm.read(hero.actor, "system.defense")]).toEqual([
      ["guarding"],
      2,
    ]);
  });

  test("fumbles when drunk, and a broken weapon can't attack", async () => {
    await setStatus(gm, hero, "drunk");
    await gm.queueDice(4, 3);
    await strike(player, hero, "Dagger", owlbear, [2, 2, 1]);
    await expect.poll(() => statusesOf(gm, hero)).toEqual(["drunk", "prone"]);
    await strike(player, hero, "Sword", owlbear, [2, 2, 1]);
    await expect.poll(() => lastCard(player).innerText()).toContain("Fumble! Crack");
    await strike(player, hero, "Sword", owlbear, [], { force: true });
    expect(player.notifications.at(-1).message).toContain("Sword is broken");
  });
});

describeFight("Defend", ["gm", "player", "player2"], (at, table) => {
  let gm, player, player2, ally, fighter, ogre;
  async function setUp() {
    ({ gm, player, player2 } = at);
    ally = await placeCharacter(gm, {
      name: "Ally",
      owner: "player2",
      column: 3,
      row: 3,
      system: { hp: { value: 2 } },
    });
    fighter = await placeCharacter(gm, {
      name: "Shield",
      levels: { fighter: 1 },
      column: 2,
      row: 3,
      items: ["armor/full-plate"],
    });
    ogre = await gm.addToken("monsters/ogre", { column: 6, row: 3 });
  }
  const hitAlly = (damage = 7) => strike(gm, ogre, "Gatepost", ally, [1, damage]);
  const offers = () =>
    Promise.all(
      [player, player2, gm].map((client) =>
        lastCard(client)
          .getByRole("button", { name: /Defend/ })
          .count(),
      ),
    );

  async function roundsDefendedIn({ actor }) {
    const ledger = await gm.read(actor, "system.ledger");
    return ledger.filter(({ spends, undone }) => spends === "defend" && !undone).map(({ round }) => round);
  }

  test("moves a landed blow to the Fighter beside the ally, once a round", async () => {
    await setUp();
    await startCombat(gm);
    await hitAlly();
    expect([await hpOf(gm, ally), await statusesOf(gm, ally), await offers()]).toEqual([
      0,
      ["down"],
      [1, 0, 0],
    ]);
    await press(player, "Defend with Shield");
    expect([await hpOf(gm, ally), await statusesOf(gm, ally), await hpOf(gm, fighter)]).toEqual([2, [], 3]);
    await gm.page.getByRole("tab", { name: /Combat/ }).click();
    await press(gm, "End combat", gm.page);
    await press(gm, "No", gm.page);
    await gm.page.getByRole("tab", { name: "Chat" }).click();
    await hitAlly(1);
    expect(await offers()).toEqual([0, 0, 0]);
    await nextRound(gm);
    await hitAlly(1);
    await press(player, "Defend with Shield");
    await press(gm, "Undo");
    expect([await hpOf(gm, ally), await hpOf(gm, fighter), await roundsDefendedIn(fighter)]).toEqual([
      1,
      3,
      [1],
    ]);
  });

  test("stays open for the first turn of the next round, and is paid for from the blow's round", async () => {
    await setUp();
    await startCombat(gm);
    await hitAlly(1);
    await nextRound(gm);
    table.delayMessages(100, "gm");
    const writes = await table.writesDuring(async () => {
      const defend = lastCard(player).getByRole("button", { name: "Defend with Shield" });
      await defend.click();
      await player.page.waitForFunction(() => game.messages.some(({ type }) => type === "request"));
      await defend.click();
    });
    table.delayMessages(0, "gm");
    const created = writes.filter(
      (write) => write.action === "create" && write.documentName === "ChatMessage",
    );
    expect([created.length, await hpOf(gm, fighter), player.notifications]).toEqual([1, 9, []]);

    await hitAlly(1);
    expect(await offers()).toEqual([1, 0, 0]);
    await nextRound(gm);
    await gm.run(() => game.combat.nextTurn().then(() => null));
    await expect.poll(offers).toEqual([0, 0, 0]);
  });

  test("leaves the ally with all of the later blows, and with no death that came of being down", async () => {
    await setUp();
    await startCombat(gm);
    await hitAlly();
    await strike(gm, ogre, "Gatepost", ally, [1, 1, 20]);
    expect(await statusesOf(gm, ally)).toEqual(["dead", "down"]);
    await press(player, "Defend with Shield", player.messages.nth(1));
    expect([await hpOf(gm, ally), await statusesOf(gm, ally), await hpOf(gm, fighter)]).toEqual([1, [], 3]);
    expect(await lastCard(gm).innerText()).toMatch(/^(?![^]*dies)[^]*Lost 1 HP/);

    await gm.select(ogre);
    await press(gm, "Apply to the selected token", gm.messages.nth(1));
    expect(await gm.read(fighter.actor, "system.spent.uses")).toEqual([]);
    await gm.setChatMode("gm");
    await hitAlly();
    await press(gm, "Defend with Shield");
    expect([await hpOf(gm, ally), await hpOf(gm, fighter)]).toEqual([1, 3]);
  });

  test("gives the blow to one of two Fighters, and the other keeps the use", async () => {
    await setUp();
    const second = await placeCharacter(gm, {
      name: "Second",
      owner: "player2",
      levels: { fighter: 1 },
      column: 4,
      row: 4,
    });
    await startCombat(gm);
    await hitAlly();
    const buttons = await Promise.all(
      [player, player2].map((client) =>
        lastCard(client)
          .getByRole("button", { name: /Defend/ })
          .elementHandle(),
      ),
    );
    for (const button of buttons) await button.evaluate((element) => element.click());
    await table.idle();
    const uses = await Promise.all(
      [fighter, second].map(async (one) => (await roundsDefendedIn(one)).length),
    );
    expect([await hpOf(gm, fighter), await hpOf(gm, second), uses]).toEqual([3, 10, [1, 0]]);
    expect(player2.notifications.at(-1).message).toContain("You keep your Defend");
  });

  test("isn't offered against magic, or to a Fighter who is down", async () => {
    await setUp();
    const { uuid } = await gm.addItem(ogre.actor, { name: "Hex", type: "ability", system: { formula: "1" } });
    await gm.target(ally);
    await press(gm, /^(Use )?Hex/, await gm.openSheet(ogre.actor));
    expect([await hpOf(gm, ally), await offers(), await gm.read(uuid, "name")]).toEqual([
      1,
      [0, 0, 0],
      "Hex",
    ]);
    await hitAlly();
    await gm.update(fighter.actor, { "system.hp.value": 0 });
    await expect.poll(offers).toEqual([0, 0, 0]);
  });

  test.each([
    ["square", 1],
    ["hex", 2],
    ["gridless", 0],
  ])("reaches a large ally's edge on a %s scene, and no further", async (_name, type) => {
    await at.gm.addScene({ grid: { type, size: 100 } });
    await setUp();
    await gm.update(ally, { width: 2, height: 2 });
    await hitAlly();
    const { x } = await gm.read(ally);
    const seen = [];
    for (const squares of [2, 3, -1, -2]) {
      await gm.update(fighter, { x: x + 100 * squares });
      seen.push(squares === 2 || squares === -1 ? 1 : 0);
      await expect.poll(async () => (await offers())[0]).toBe(seen.at(-1));
    }
  });
});
