import { expect, test } from "vitest";
import { openParty, passTime, sidebarButton, worldTime } from "./campaign/support.js";
import { describeTable } from "./harness/index.js";
import { assignment, hpOf, lastCard, press, SHIFT, statusesOf, strike } from "./harness/moves.js";
import { click, closeWindows, sidebarTab, topWindow } from "./harness/tour/steps.js";
import { belongings, lootCards, winFight } from "./treasure-support.js";

/** The dice of each lesson, and the HP that it costs. */
const RULESETS = {
  "Double Dice": {
    goblin: [2, 3],
    trip: [1, 2, 4, 1, 1, 1],
    orc: [[3, 3], 3],
    mallet: [2, 2, 1],
    foot: [[3, 3, 1], 8],
  },
  Simple: { goblin: [2], trip: [1, 4, 1], orc: [[3], 5], mallet: [2, 1], foot: [[3, 1], 10] },
  "Dodge & Parry": {
    goblin: [14, 3],
    trip: [15, 2, 4, 1],
    orc: [[19, 4], 5],
    mallet: [15, 2, 1],
    foot: [[18, 3, 1], 8],
  },
};

describeTable("The starter delve", (table) => {
  test.each(Object.entries(RULESETS))("teaches what its rooms say under %s", async (ruleset, dice) => {
    table.world.documents.Setting = [];
    const [gm, player] = await table.joinAll("gm", "player");
    for (const name of [ruleset, "Import the starter delve"])
      await click(gm, gm.page.locator(".pen-welcome"), name);
    const tokens = await gm.run(() =>
      canvas.scene.tokens.map(({ id, uuid, name, actor }) => ({
        id,
        uuid,
        name,
        actor: { uuid: actor.uuid },
      })),
    );
    const named = (start) => tokens.filter(({ name }) => name.startsWith(start));
    const [brenna, wren, odo, dob, grusk, skeleton, hob] = [
      "Brenna",
      "Wren",
      "Odo",
      "Dob",
      "Auditor",
      "Skeleton",
      "Hob",
    ].map((name) => named(name)[0]);
    const goblins = named("Goblin");
    for (const { actor } of [brenna, wren, odo]) await gm.setOwnership(actor, "player", "OWNER");
    // So that no wound roll knocks anyone out in the middle of a lesson.
    await gm.setSetting("consequences", false);

    const journal = gm.page.locator(".journal-sheet");
    async function turnTo(room) {
      await gm.openSheet(await gm.run(() => game.journal.contents[0].uuid));
      await click(gm, journal, room);
    }
    async function attack(client, ...blow) {
      await closeWindows(client);
      await strike(client, ...blow);
    }

    await attack(player, wren, "Bow", goblins[0], dice.goblin, SHIFT);
    await turnTo("2. The Onion Store");
    await gm.select(goblins[1]);
    await gm.queueDice(3);
    await click(gm, journal, "Prone (DC 4 avoids)");
    expect([await statusesOf(gm, goblins[0]), await statusesOf(gm, goblins[1])]).toEqual([
      ["dead"],
      ["prone"],
    ]);

    await attack(player, brenna, "Sword", dob, dice.trip);
    await assignment(player).getByRole("radio", { name: "Trip", exact: true }).check();
    await assignment(player).getByRole("radio", { name: "Trip works 50%" }).last().check();
    await press(player, "Strike", assignment(player));
    expect(await statusesOf(gm, dob)).toEqual(["prone"]);
    await player.page.evaluate(() => practiceTable.dice.clear());

    await attack(gm, grusk, "Tally Cleaver", odo, dice.orc[0]);
    await closeWindows(player);
    expect(await lastCard(player).getByRole("button").allInnerTexts()).toEqual([
      "Defend with Brenna the Shield",
      "Defend with Wren the Poacher",
    ]);
    await press(player, /Brenna/);
    expect([await hpOf(gm, odo), await hpOf(gm, brenna)]).toEqual([12, 15 - dice.orc[1]]);

    await closeWindows(gm);
    await turnTo("5. The Long Stay");
    const sheet = await gm.openSheet(brenna.actor);
    const dataTransfer = await gm.page.evaluateHandle(() => new DataTransfer());
    await journal.getByText("Club", { exact: true }).dispatchEvent("dragstart", { dataTransfer });
    await sheet.locator(".pen-sheet").dispatchEvent("drop", { dataTransfer });
    await table.idle();
    await attack(player, brenna, "Club", skeleton, dice.mallet, SHIFT);
    expect(await lastCard(player).innerText()).toMatch(/× 2 bludgeoning[^]*Defeated/i);

    await attack(player, brenna, "Sword", hob, dice.foot[0], SHIFT);
    await closeWindows(gm);
    await press(gm, "× 2 on its gouty foot");
    await turnTo("8. The Kitchen");
    await gm.select(hob);
    await gm.queueDice(2, 3, 4);
    await click(gm, journal, "2d6 fire damage");
    expect(await hpOf(gm, hob)).toBe(20 - dice.foot[1] - 2);
  });

  test("takes two new characters from creation to the second level, with every coin and item accounted for", async () => {
    table.world.documents.Setting = [];
    const [gm, first, second] = await table.joinAll("gm", "player", "player2");
    for (const name of ["Double Dice", "Import the starter delve"])
      await click(gm, gm.page.locator(".pen-welcome"), name);
    await gm.run(
      async (users) => {
        const readyMade = canvas.scene.tokens.filter(({ actor }) => actor.system.hireling === null);
        await canvas.scene.deleteEmbeddedDocuments(
          "Token",
          readyMade.map(({ id }) => id),
        );
        await Actor.createDocuments(
          users.map((id) => ({ name: "New", type: "character", ownership: { [id]: 3 } })),
        );
      },
      [first.userId, second.userId],
    );

    async function create(player, name, ...choices) {
      await sidebarButton(player, "New character");
      const creator = player.page.locator(".pen-creator");
      await creator.getByRole("textbox", { name: "Name" }).fill(name);
      for (const choice of choices) await creator.getByRole("radio", { name: choice, exact: true }).check();
      await press(player, "Create character", creator);
      await sidebarTab(player, "chat");
      return player.run(() => ({ uuid: game.user.character.uuid, id: game.user.character.id }));
    }
    const maud = await gm.addToken(await create(first, "Maud", "Fighter", "Soldier"), {
      column: 12,
      row: 17,
    });
    const nim = await gm.addToken(await create(second, "Nim", "Thief", "Burglar"), { column: 12, row: 18 });

    // In copper. Every step says what it adds or takes, and the three purses must agree.
    let money = 2000;
    async function addsUp(change) {
      money += change;
      const { Maud, Nim, Smudge } = await belongings(gm);
      expect(
        [Maud, Nim, Smudge].reduce((all, { coins: [gp, sp, cp] }) => all + 100 * gp + 10 * sp + cp, 0),
      ).toBe(money);
      for (const player of [first, second]) expect(await belongings(player)).toMatchObject({ Maud, Nim });
      return { Maud, Nim, Smudge };
    }
    const atFirst = await addsUp(0);

    await press(first, "Hirelings", await first.openSheet(maud.actor));
    await press(first, "Hire for 1 gp 4 sp: Smudge", first.page.locator(".pen-hiring"));
    await closeWindows(first);
    const tokensNamed = (start) =>
      gm.run(
        (text) =>
          canvas.scene.tokens
            .filter(({ name }) => name.startsWith(text))
            .map(({ id, actor }) => ({ id, actor: { uuid: actor.uuid } })),
        start,
      );
    const [smudge] = await tokensNamed("Smudge");
    await press(first, "Light Torch", await first.openSheet(smudge.actor));
    await addsUp(-140);

    async function fight(foes, play) {
      await gm.run(
        async (ids) => {
          const combat = await Combat.create({ scene: canvas.scene.id, active: true });
          const combatants = ids.map((tokenId) => ({
            tokenId,
            actorId: canvas.scene.tokens.get(tokenId).actorId,
            sceneId: canvas.scene.id,
          }));
          await combat.createEmbeddedDocuments("Combatant", combatants);
          await combat.startCombat();
        },
        [maud, nim, smudge, ...foes].map(({ id }) => id),
      );
      for (const client of [gm, first, second]) await closeWindows(client);
      await play();
      for (const client of [gm, first, second]) await closeWindows(client);
      await winFight(gm, foes);
    }
    async function take(player, name) {
      await press(player, new RegExp(`^Take ${name}`), lootCards(player).last());
      const prompt = player.page.locator(".dialog");
      if (await prompt.count()) await press(player, "Take", prompt);
    }
    const split = (player) => press(player, "Split", lootCards(player).last());
    async function find(room, label) {
      const journal = await gm.openSheet(await gm.run(() => game.journal.contents[0].uuid));
      await click(gm, journal, room);
      const before = await lootCards(first).count();
      await click(gm, journal.locator(".pen-link.treasure").filter({ hasText: label }), label);
      await closeWindows(gm);
      expect(await lootCards(first).count()).toBe(before);
      await press(gm, "Hand to the party", lootCards(gm).last());
    }

    const goblins = await tokensNamed("Goblin");
    await fight(goblins.slice(0, 4), async () => {
      await strike(first, maud, "Sword", goblins[0], [2, 3], SHIFT);
      await strike(second, nim, "Dagger", goblins[1], [2, 3], SHIFT);
      expect([await hpOf(gm, goblins[0]), await hpOf(gm, goblins[1])]).toEqual([0, 0]);
    });
    await split(second);
    await addsUp(36);

    await find("3. The Tun Room", "brandy");
    await take(first, "Coronation Brandy");
    await find("5. The Long Stay", "scroll");
    await split(first);
    for (const name of ["Scroll of Lullaby", "Dowager's Choker"]) await take(second, name);
    await find("6. The Cistern", "300 gold");
    await split(second);
    await take(first, "Magic Sword");
    await take(second, "Bishop's Ring");
    await addsUp(31_400);

    const [hob] = await tokensNamed("Hob");
    await gm.run(
      async (ids) => {
        await canvas.scene.updateEmbeddedDocuments(
          "Token",
          ids.map((_id, place) => ({ _id, x: 1500 + 100 * place, y: 200 })),
        );
      },
      [maud.id, nim.id, smudge.id],
    );
    await fight([hob, goblins.at(-1)], async () => {
      await second.target(goblins.at(-1));
      await second.queueDice(5, 4, 2);
      await gm.queueDice(1);
      await (
        await second.openSheet(nim.actor)
      )
        .getByRole("button", { name: "Use Scroll of Lullaby" })
        .first()
        .click(SHIFT);
      await table.idle();
      expect(await statusesOf(gm, goblins.at(-1))).toEqual(["asleep"]);
      await gm.update(smudge.actor, { "system.hp.value": 2 });
      await gm.queueDice(1, 1);
      await press(gm, "Roll loyalty", gm.messages.filter({ hasText: "Smudge is hurt" }));
    });
    await split(first);
    await find("8. The Kitchen", "ladle");
    await take(first, "The Last Ladle");
    await find("Afterward", "100 gold");
    await split(first);
    await addsUp(4509 + 10_000);

    // 459 gp in coins and 8,200 in valuables, in two and a half shares.
    await press(gm, "Bring it home", await openParty(gm));
    await press(gm, "Bring it home", gm.page.locator(".pen-home"));
    await closeWindows(gm);
    expect(Object.values(await addsUp(0)).map(({ xp }) => xp)).toEqual([3463, 3463, 1731]);

    await press(second, "Shop", await openParty(second));
    const shop = second.page.locator(".pen-shop");
    await press(second, "Sell", shop);
    await press(second, "Sell: Bishop's Ring", shop);
    await closeWindows(second);
    await addsUp(200_000);

    // Two hours below take Smudge into an eighth day, which his advance doesn't cover.
    await passTime(gm, 7200);
    const before = await worldTime(gm);
    await press(gm, "A week in town", await openParty(gm));
    await press(gm, /^Spend the week/, topWindow(gm));
    expect([(await worldTime(gm)) - before, await hpOf(gm, smudge)]).toEqual([7 * 86_400, 8]);
    const atLast = await addsUp(-2000 - 20);
    const gained = (name) => atLast[name].things.filter((thing) => !atFirst[name].things.includes(thing));
    expect(gained("Maud")).toEqual(["1 Magic Sword", "1 The Last Ladle", "3 Coronation Brandy"]);
    expect(gained("Nim")).toEqual(["1 Dowager's Choker"]);

    for (const [player, { actor }, profession, feature] of [
      [first, maud, "Fighter", "Mighty Maneuvers"],
      [second, nim, "Thief", "Slippery"],
    ]) {
      const sheet = await player.openSheet(actor);
      await click(player, sheet, "Classes", "tab");
      expect(await sheet.locator(".progress").innerText()).toBe("Level 2 is reached");
      await sheet.getByLabel(`Level in ${profession}`).fill("2");
      await player.page.keyboard.press("Enter");
      await table.idle();
      expect(await sheet.locator(".class").innerText()).toContain(feature);
      expect(await sheet.locator(".progress").innerText()).toBe("537 XP to level 3");
    }
  }, 60_000);
});
