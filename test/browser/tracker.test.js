import { expect, test } from "vitest";
import {
  assignment,
  describeFight,
  hpOf,
  lastCard,
  placeCharacter,
  press,
  setStatus,
  SHIFT,
  startCombat,
  statusesOf,
  strike,
} from "./harness/fight.js";
import { closeWindows, openFrom, sidebarTab, topWindow } from "./harness/tour/steps.js";
import { addPack, meetGoblins, openHud } from "./tracker-support.js";

const names = (client) => client.run(() => canvas.scene.tokens.map(({ name }) => name));
const turn = (client) => client.run(() => `${game.combat.round} ${game.combat.combatant.name}`);
const notice = (client, hasText) => client.page.locator("#chat .pen-notice", { hasText });
const words = async (locator) => (await locator.allInnerTexts()).map((text) => text.replaceAll(/\s+/g, " "));
const setHp = (gm, token, value) => gm.update(token.actor, { "system.hp.value": value });

describeFight("A fight from its beginning to its end", ["gm", "player"], (at, table) => {
  test("the tracker numbers, groups and steps over the fallen, and gives away nothing hidden", async () => {
    const { gm, player } = at;
    const hero = await placeCharacter(gm);
    const [lurker, first, second] = await addPack(gm, "goblin", [
      { hidden: true },
      {},
      {},
      {},
      { name: "<b>Snag</b>" },
    ]);
    expect(await names(gm)).toEqual(["Hero", "Goblin", "Goblin 1", "Goblin 2", "Goblin 3", "<b>Snag</b>"]);
    await gm.queueDice(6, 1);
    await startCombat(gm);
    await gm.run(
      (id) =>
        game.combat.combatants
          .find(({ tokenId }) => tokenId === id)
          .update({ hidden: true })
          .then(() => null),
      lurker.id,
    );
    await setHp(gm, first, 0);
    await setStatus(gm, second, "prone");
    const [tracker, theirs] = [await sidebarTab(gm, "combat"), await sidebarTab(player, "combat")];
    await expect
      .poll(() => words(theirs.locator(".pen-side, .pen-kind")))
      .toEqual(["The party 1 of 1 standing", "The foes 3 of 4 standing", "Goblin 2 of 3 standing"]);
    expect(await theirs.locator(".pen-vitals, .pen-commands").count()).toBe(0);
    await expect
      .poll(() => words(tracker.locator(".pen-vitals")))
      .toEqual(
        expect.arrayContaining([
          expect.stringMatching(/^0 \/ \d+ HP Defeated$/),
          expect.stringMatching(/HP Prone$/),
        ]),
      );
    await press(gm, /^Goblin \d of/, tracker);
    expect(await tracker.locator(".combatant:visible").count()).toBe(2);

    await tracker.getByRole("button", { name: "Next side" }).dblclick();
    await table.idle();
    expect(await turn(gm)).toBe("1 <b>Snag</b>");
    await press(gm, "Next turn", tracker);
    await press(gm, "Next turn", tracker);
    expect(await turn(gm)).toBe("1 Goblin 2");
    await press(gm, "Monsters' turn", tracker);
    await expect.poll(() => topWindow(gm).innerText()).toContain("Goblin 3");
    await closeWindows(gm);
    await gm.queueDice(6, 1);
    await tracker.getByRole("button", { name: "Next side" }).press("Enter");
    await table.idle();
    expect(await turn(gm)).toBe("2 Hero");

    await gm.update(lurker, { hidden: false });
    expect(await gm.run(() => game.combat.turns.at(-1).name)).toBe("Goblin 4");
    await setStatus(gm, hero, "dead");
    expect(
      await gm.run((uuid) => fromUuidSync(uuid).effects.map(({ name }) => name), hero.actor.uuid),
    ).toEqual(["Dead"]);
    await expect.poll(() => tracker.locator(".pen-vitals").first().innerText()).toMatch(/Dead$/);
    for (const client of [gm, player]) await sidebarTab(client, "chat");
    expect(await notice(gm, "The party is beaten").count()).toBe(1);
  });

  test("a token's HUD attacks, and Shift skips the dialog", async () => {
    const { gm, player } = at;
    const hero = await placeCharacter(gm, { levels: { fighter: 1 } });
    const ogre = await gm.addToken("monsters/ogre", { column: 2, row: 1 });
    await gm.update(ogre.actor, { "system.hp.max": 80 });
    const before = await hpOf(gm, ogre);
    await player.target(ogre);
    await player.queueDice(6, 5, 1);
    await (await openHud(player, hero)).getByRole("button", { name: "Sword" }).click(SHIFT);
    await table.idle();
    expect(await assignment(player).count()).toBe(0);
    expect(await hpOf(gm, ogre)).toBeLessThan(before);

    await player.run(
      (uuid) =>
        void Hooks.call(
          "hotbarDrop",
          ui.hotbar,
          { type: "Item", uuid: fromUuidSync(uuid).items.getName("Sword").uuid },
          1,
        ),
      hero.actor.uuid,
    );
    const wounded = await hpOf(gm, ogre);
    await player.queueDice(6, 5, 1);
    await player.page.locator("#hotbar").getByRole("button", { name: "Sword" }).click(SHIFT);
    await expect.poll(() => hpOf(gm, ogre)).toBeLessThan(wounded);

    await setStatus(gm, hero, "poisoned");
    expect(await (await openHud(player, hero)).locator(".conditions p").innerText()).toMatch(
      /^Poisoned: .*rest/,
    );
    await player.queueDice(6, 5, 1);
    await press(player, "Sword", await openHud(player, hero));
    const choices = assignment(player).locator("[name=choice]");
    const folded = await choices.count();
    await assignment(player)
      .getByRole("button", { name: /Worse in every way/ })
      .press("Enter");
    await expect.poll(() => choices.count()).toBeGreaterThan(folded);
    expect(await assignment(player).locator(".outdone").last().innerText()).toMatch(/Hit, 5 damage/);
    await press(player, /Strike/, assignment(player));
  });

  test("those who break flee past free attacks, and Undo brings them, the Rage and the fight back", async () => {
    const { gm, player } = at;
    const hero = await placeCharacter(gm, { levels: { barbarian: 1 } });
    const [fallen, near, far] = await addPack(gm, "goblin", [
      { row: 2 },
      { column: 2, row: 1 },
      { column: 6 },
    ]);
    await startCombat(gm);
    await setStatus(gm, hero, "raging");
    await setHp(gm, fallen, 0);
    await gm.queueDice(6, 6);
    await press(gm, "Roll morale", notice(gm, "Morale check due"));
    const roll = notice(gm, "Breaks");
    await press(gm, "They surrender", roll);
    expect(await statusesOf(gm, far)).toEqual(["surrendered"]);
    expect(await statusesOf(gm, hero)).toEqual([]);
    expect(await notice(gm, "End the fight").innerText()).toContain("No enemy is left");
    expect(await notice(player, "No enemy is left").filter({ hasNotText: "Rage" }).count()).toBe(0);
    await press(gm, "Undo", roll);
    expect([await statusesOf(gm, far), await statusesOf(gm, hero)]).toEqual([[], ["raging"]]);
    expect(await gm.page.getByRole("button", { name: "End the fight" }).count()).toBe(0);
    expect(await notice(player, "They surrender").count()).toBe(0);

    await press(gm, "They flee", roll);
    const flight = notice(player, "They flee");
    await flight.locator("select").waitFor();
    expect(await flight.locator("option").allTextContents()).toEqual(["Goblin 2"]);
    const before = await hpOf(gm, near);
    await player.queueDice(5, 5);
    await flight.getByRole("button", { name: "Sword" }).click(SHIFT);
    await table.idle();
    expect(await lastCard(player).innerText()).toMatch(/free attack[^]*Goblin 2/);
    expect(await hpOf(gm, near)).toBeLessThan(before);
    await expect.poll(() => flight.getByRole("button").count()).toBe(0);
    await press(gm, "End the fight", gm.page.locator("#chat"));
    expect(await gm.run(() => game.combats.size)).toBe(0);
    expect(await gm.page.getByRole("button", { name: "End the fight" }).count()).toBe(0);
  });

  test("the offer to end a fight names a fallen monster that can rise", async () => {
    const { gm } = at;
    await placeCharacter(gm);
    const [goblin] = await addPack(gm, "goblin", [{}]);
    const powers = [{ on: "turnStart", to: "self", effects: [{ kind: "heal", formula: "3", raises: true }] }];
    await gm.create("Item", { name: "Knits", type: "ability", system: { powers } }, { parent: goblin.actor });
    await gm.queueDice(6, 1);
    await startCombat(gm);
    await setHp(gm, goblin, 0);
    expect(await words(notice(gm, "No enemy is left").locator("li"))).toEqual(["Goblin Can still rise"]);
    await press(gm, "Next side", await sidebarTab(gm, "combat"));
    await sidebarTab(gm, "chat");
    expect(await hpOf(gm, goblin)).toBeGreaterThan(0);
    expect(await notice(gm, "No enemy is left").count()).toBe(0);
  });

  test("wandering monsters are rolled in secret, and two clicks start their fight with the party surprised", async () => {
    const { gm, player } = at;
    const hero = await placeCharacter(gm);
    // Yesterday's, still open.
    await startCombat(gm);
    const heard = await player.messages.count();
    const card = await meetGoblins(gm);
    expect(await words(card.locator(".description, .pen-meeting li"))).toEqual([
      expect.stringMatching(/^3 of them/),
      "Distance 70 feet",
      "Surprised (party 2, foes 5) The party",
      "Reaction (2) Attacks",
    ]);
    expect(await player.messages.count()).toBe(heard);
    await press(gm, "Place and fight", card);
    await gm.page.keyboard.press("Escape");
    expect(await names(gm)).toEqual(["Hero"]);

    await press(gm, "Place and fight", card);
    await gm.queueDice(6, 1);
    await gm.page.locator(".board-stage").click();
    await expect.poll(() => statusesOf(gm, hero)).toEqual(["unaware"]);
    await table.idle();
    expect(await names(gm)).toEqual(["Hero", "Goblin 1", "Goblin 2", "Goblin 3"]);
    expect(
      await gm.run(() => new Set(canvas.scene.tokens.map(({ _source: { x, y } }) => `${x} ${y}`)).size),
    ).toBe(4);
    expect(await turn(gm)).toBe("1 Goblin 1");
    expect(await notice(player, "Round 1").last().innerText()).toMatch(/foes go first[^]*party\s+Surprised/);
    expect(await card.getByRole("button", { name: /place/i }).count()).toBe(0);
    const tracker = await sidebarTab(gm, "combat");
    await gm.queueDice(6, 1);
    await press(gm, "Next side", tracker);
    expect([await turn(gm), await statusesOf(gm, hero)]).toEqual(["2 Hero", ["unaware"]]);
    await press(gm, "Next side", tracker);
    expect(await statusesOf(gm, hero)).toEqual([]);

    const bestiary = await openFrom(gm, "actors", "Bestiary");
    await bestiary.locator('[name="text"]').fill("goblin");
    await bestiary
      .getByRole("option", { name: /^Goblin/ })
      .first()
      .click();
    for (const count of ["0", "2"]) {
      await bestiary.getByLabel("How many").fill(count);
      await bestiary.getByLabel("How many").press("Enter");
      await table.idle();
    }
    expect(JSON.stringify(gm.notifications)).toContain("a whole number from 1 to 100");
    expect((await names(gm)).slice(4)).toEqual(["Goblin 4", "Goblin 5"]);
  });

  test.each([
    ["double", (defense) => [defense - 1, defense - 1]],
    ["dodge-parry", (_defense, dodge, bonus) => [dodge - bonus - 1, 6]],
  ])("a near miss with nothing to choose can claim the bonus, once, under %s", async (ruleset, diceFor) => {
    const { gm, player } = at;
    await gm.setSetting("ruleset", ruleset);
    const hero = await placeCharacter(gm);
    const ogre = await gm.addToken("monsters/ogre", { column: 2, row: 1 });
    const before = await hpOf(gm, ogre);
    const claim = player.page.getByRole("button", { name: "Claim the bonus" });
    await strike(player, hero, "Sword", ogre, [1, 1]);
    expect(await claim.count()).toBe(0);
    const numbers = await gm.run(() => {
      const { targets, strike: own } = game.messages.contents.at(-1).system.actions[0].attack;
      return [targets[0].defender.defense, targets[0].defender.dodge, own.attackBonus];
    });
    await strike(player, hero, "Sword", ogre, diceFor(...numbers));
    expect([await assignment(player).count(), await hpOf(gm, ogre)]).toEqual([0, before]);
    await claim.dblclick();
    await expect.poll(() => hpOf(gm, ogre)).toBeLessThan(before);
    await table.idle();
    expect(await lastCard(player).innerText()).toMatch(/bonus/);
    expect([await claim.count(), await player.messages.count()]).toEqual([0, 3]);
  });

  test("on a slow line, a claim on a hit takes the first blow back, and one monster's surrender is made once", async () => {
    const { gm, player } = at;
    const hero = await placeCharacter(gm);
    const ogre = await gm.addToken("monsters/ogre", { column: 2, row: 1 });
    await gm.update(ogre.actor, { "system.hp.max": 80 });
    await strike(player, hero, "Sword", ogre, [1, 1]);
    const defense = await gm.run(
      () => game.messages.contents.at(-1).system.actions[0].attack.targets[0].defender.defense,
    );
    // One hit as it fell, and two against a Defense that is one lower.
    const result = 2 * (defense - 1);
    await strike(player, hero, "Sword", ogre, [result, result]);
    expect(await hpOf(gm, ogre)).toBe(80 - result);
    await gm.queueDice(6, 6);
    await press(gm, "Morale", await openHud(gm, ogre));
    await gm.page.keyboard.press("Escape");
    await player.queueDice(3);

    table.delayMessages(100);
    const twice = (button) => button.evaluate((element) => [element.click(), element.click()]);
    await twice(player.page.getByRole("button", { name: "Claim the bonus" }));
    await expect.poll(() => hpOf(gm, ogre)).toBe(80 - result - 3);
    await twice(gm.page.getByRole("button", { name: "They surrender" }));
    await table.idle();
    table.delayMessages(0);
    expect([await statusesOf(gm, ogre), await notice(player, "They surrender").count()]).toEqual([
      ["surrendered"],
      1,
    ]);
  });
});
