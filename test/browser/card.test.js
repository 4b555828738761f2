import { beforeEach, expect, test } from "vitest";
import {
  assignment,
  describeFight,
  hpOf,
  lastCard,
  placeCharacter,
  press,
  repostCard,
  SHIFT,
  strike,
} from "./harness/fight.js";

describeFight("A card", ["gm", "player"], (at, table) => {
  let gm, player, hero, ogre;
  beforeEach(async () => {
    ({ gm, player } = at);
    hero = await placeCharacter(gm);
    ogre = await gm.addToken("monsters/ogre", { column: 2, row: 1 });
  });

  test("reaches only those who would see a plain roll, and lands all the same", async () => {
    const player2 = await table.visit("player2");
    const readers = {};
    for (const mode of ["public", "gm", "blind", "self"]) {
      await player.setChatMode(mode);
      // Only a blind attack is left to skip its dialog by itself.
      await strike(player, hero, "Sword", ogre, [3, 4], mode === "blind" ? {} : SHIFT);
      const texts = await Promise.all(
        [player, player2, gm].map((client) => client.messages.last().textContent()),
      );
      readers[mode] = texts.map((text) => /Defense|Hit|Ogre/.test(text));
      const dice = [player, player2, gm].map((client) =>
        client.messages.last().locator(".pen-die, .dice-roll .die").count(),
      );
      expect((await Promise.all(dice)).map(Boolean), mode).toEqual(readers[mode]);
    }
    expect(readers).toEqual({
      public: [true, true, true],
      gm: [true, false, true],
      blind: [false, false, true],
      self: [true, false, false],
    });
    expect(await hpOf(gm, ogre)).toBe(4);
    await press(gm, "Undo all");
    expect(await hpOf(gm, ogre)).toBe(8);
  });

  test("keeps a hidden name from players, as target and as attacker", async () => {
    const base = await gm.addActor("monsters/orc", { name: "Doppelganger" });
    const mimic = await gm.addToken(base, { row: 3, name: "Innkeeper", displayName: 0 });
    await strike(player, hero, "Sword", mimic, [3, 4]);
    expect(await assignment(player).innerText()).toContain("Unknown creature");
    await press(player, "Strike", assignment(player));
    await gm.update(mimic, { displayName: 50, disposition: -2 });
    await strike(gm, mimic, "Tally Cleaver", hero, [1, 1]);
    expect(await player.page.locator("#chat").innerHTML()).not.toMatch(/Doppelganger|Innkeeper/);
    expect(await lastCard(gm).innerText()).toContain("Innkeeper");
  });

  test("shows markup in names as text", async () => {
    const markup = '<img src="x" onerror="console.error(1)">';
    await gm.update(ogre, { name: markup });
    await gm.update(hero, { name: markup });
    await gm.addItem(hero.actor, "weapons/sword", { name: `Evil ${markup}` });
    await strike(player, hero, "Evil", ogre, [3, 4]);
    expect(await assignment(player).innerText()).toContain(`Against ${markup}`);
    await press(player, "Strike", assignment(player));
    expect(await lastCard(gm).locator("strong").textContent()).toBe(markup);
    expect(await gm.page.locator('img[src="x"]').count()).toBe(0);
  });

  test("works popped out, in the popped-out log and as a notification, once a click", async () => {
    const { page } = gm;
    await press(gm, "Collapse sidebar", page);
    await strike(player, hero, "Sword", ogre, [4, 4]);
    await press(gm, "Undo", page.locator("#chat-notifications"));
    const seen = [await hpOf(gm, ogre)];
    await page.getByRole("tab", { name: "Chat" }).click();
    await press(gm, "Pop out message", gm.messages.last());
    await press(gm, "Apply", page.locator(".chat-popout"));
    seen.push(await hpOf(gm, ogre));
    await press(gm, "Close Window", page.locator(".chat-popout"));
    await press(gm, "Pop out chat log", page);
    await press(gm, "Undo", page.locator("#chat-popout"));
    expect([...seen, await hpOf(gm, ogre)]).toEqual([20, 16, 20]);
  });

  test("still reads when all that it names is deleted, and Apply says that the target is gone", async () => {
    await gm.setSetting("autoApply", false);
    await strike(player, hero, "Sword", ogre, [4, 4]);
    const bystander = await gm.addToken("monsters/ogre", { column: 4 });
    await gm.select(bystander);
    await gm.run(async (uuid) => {
      await (await fromUuid(uuid)).itemTypes.weapon[0].delete();
    }, hero.actor.uuid);
    await gm.delete(`Actor.${await gm.read(ogre, "actorId")}`);
    await press(gm, "Apply");
    for (const document of [ogre, hero, hero.actor]) await gm.delete(document);
    await gm.reload();
    await press(gm, "Apply");
    expect(gm.notifications.map(({ message }) => message)).toEqual(
      Array(2).fill("That target is gone, so nothing was changed."),
    );
    expect(await lastCard(gm).innerText()).toMatch(/Sword[^]*Ogre[^]*Hit/i);
    expect(await hpOf(gm, bystander)).toBe(20);
  });

  test("leaves ordinary rolls alone", async () => {
    await player.page.getByLabel("Chat message").fill("/r 1d6");
    await player.page.keyboard.press("Enter");
    await gm.run(async (tokenId) => {
      await (await game.packs.get("pennetra.tables").getDocuments())[0].draw();
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: canvas.scene.id }]);
      await combat.rollAll();
    }, ogre.id);
    expect([
      await gm.messages.locator(".dice-total").count(),
      await gm.messages.locator(".pen-card, .pen-button").count(),
    ]).toEqual([3, 0]);
  });

  test("is refused from a user who doesn't own the attacker, or with dice that its pool can't show", async () => {
    await strike(player, hero, "Sword", ogre, [3, 3]);
    const notice = () => lastCard(gm).locator("footer p").innerText();

    await repostCard(await table.visit("player2"), {});
    expect(await notice()).toBe("Refused: its author doesn't own the attacker.");
    for (const changes of [
      { "swings.0.results": [3, 7] },
      { "swings.0.order": [1, 1] },
      { "swings.0.aims.0.extras": [4] },
      { "swings.0.aims.0.target": 5 },
    ]) {
      await repostCard(player, changes);
      expect(await notice()).toBe("Refused: its dice can't have shown these results.");
    }
    await repostCard(player, { "targets.0.defender.defense": 2 });
    expect(await notice()).toContain("the target's numbers");
    for (const list of ["immune", "resistsWell"]) {
      await gm.update(ogre.actor, {
        "system.immune": [],
        "system.resistsWell": [],
        [`system.${list}`]: ["trip"],
      });
      await repostCard(player, { [`targets.0.${list}`]: [] });
      expect(await notice()).toContain("the target's numbers");
    }
    await repostCard(player, { "strike.damageBonus": 5 });
    expect([await notice(), await hpOf(gm, ogre)]).toEqual([
      expect.stringContaining("the attacker's numbers"),
      17,
    ]);
    await press(gm, "Apply anyway");
    expect(await hpOf(gm, ogre)).toBe(9);
  });

  test("lands an ability that subtracts dice, and holds one whose total its formula can't reach", async () => {
    const use = async (formula, dice, total) => {
      const { uuid } = await gm.addItem(hero.actor, { name: "Bolt", type: "ability", system: { formula } });
      await player.queueDice(...dice);
      await player.run(
        async ([item, forged]) => {
          Hooks.once("preCreateChatMessage", (message) => {
            const { actions } = message.system.toObject();
            if (forged) actions[0].use.amounts = [forged];
            message.updateSource({ system: { actions } });
          });
          await game.pennetra.use(item);
        },
        [uuid, total],
      );
      return [await hpOf(gm, ogre), /Held/.test(await lastCard(gm).innerText())];
    };
    await player.target(ogre);
    expect([await use("1d6 - 1d4", [6, 1]), await use("1d6", [6], 7)]).toEqual([
      [15, false],
      [15, true],
    ]);
  });

  test("refuses a player's request for what only a GM may do", async () => {
    await strike(player, hero, "Sword", ogre, [3, 3]);
    await player.run(async () => {
      await ChatMessage.create({
        type: "request",
        system: { action: "apply", card: game.messages.contents[0].id, blow: 0, scale: 2 },
      });
    });
    expect([await hpOf(gm, ogre), player.notifications.at(-1).message]).toEqual([
      17,
      "Only a GM can do that.",
    ]);
  });

  test("can be undone after its record has been pruned", async () => {
    await strike(player, hero, "Sword", ogre, [3, 3]);
    await gm.update(ogre.actor, {
      "system.ledger": Array.from({ length: 40 }, (_, index) => ({
        id: `other${index}`,
        before: 17,
        max: 20,
      })),
    });
    await press(gm, "Undo");
    expect([await hpOf(gm, ogre), (await gm.read(ogre.actor, "system.ledger")).length]).toEqual([20, 40]);
  });
});
