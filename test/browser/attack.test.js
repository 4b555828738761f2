import { beforeEach, expect, test } from "vitest";
import {
  addCharacter,
  assignment,
  describeFight,
  hpOf,
  lastCard,
  placeCharacter,
  press,
  nextRound,
  SHIFT,
  startCombat,
  statusesOf,
  strike,
} from "./harness/fight.js";

describeFight("An attack", ["gm", "player"], (at, table) => {
  let gm, player, hero, ogre;
  beforeEach(async () => {
    ({ gm, player } = at);
    hero = await placeCharacter(gm);
    ogre = await gm.addToken("monsters/ogre", { column: 2, row: 1 });
  });
  const choices = () => assignment(player).locator(".pen-words").allInnerTexts();
  const slots = () => assignment(player).locator(".pen-slots .pen-die").allInnerTexts();

  test("takes two clicks from the sheet to lost HP, in four writes", async () => {
    const writes = await table.writesDuring(async () => {
      await strike(player, hero, "Sword", ogre, [5, 6, 3]);
      expect(await choices()).toEqual(["Double hit, 5 + 1d4, about 7.5"]);
      await press(player, "Strike", assignment(player));
    });
    expect(await hpOf(gm, ogre)).toBe(12);
    // Meeting a new kind of monster also writes the field guide, which is a setting.
    expect(writes.filter(({ documentName }) => documentName !== "Setting")).toHaveLength(4);
    expect(await lastCard(player).innerText()).toMatch(
      /6 against Defense 3[^]*Double hit[^]*8[^]*5 \+ 3 \(d4\)[^]*Applied/,
    );
    expect(await lastCard(player).innerText()).not.toMatch(/HP/);
    expect(await lastCard(player).getByRole("button").count()).toBe(0);
    expect(await lastCard(gm).innerText()).toContain("Lost 8 HP");
  });

  test("swaps dice by click, drag, keyboard and the list, and rolls the d4 once", async () => {
    await strike(player, hero, "Sword", ogre, [5, 6, 2, 4]);
    const dice = assignment(player).locator(".pen-slots button");
    const moves = [
      () => dice.first().click(),
      () => dice.first().locator("[draggable]").dragTo(dice.last()),
      () => dice.first().press("ArrowRight"),
      () => assignment(player).getByRole("radio").first().check(),
    ];
    for (const [index, move] of moves.entries()) {
      await move();
      await table.idle();
      expect(await slots()).toEqual(index % 2 ? ["6", "5"] : ["5", "6"]);
    }
    await assignment(player).getByRole("button", { name: "Strike" }).dblclick();
    await table.idle();
    expect([await hpOf(gm, ogre), await player.run(() => practiceTable.dice.remaining())]).toEqual([13, [4]]);
  });

  test("previews a situational bonus, takes Enter, and shows the bonus on the card", async () => {
    await strike(player, hero, "Sword", ogre, [4, 5, 1]);
    await assignment(player).getByRole("checkbox", { name: "Bonus" }).check();
    await table.idle();
    expect((await choices())[0]).toBe("Double hit, 5 + 1d4, about 7.5");
    await player.page.keyboard.press("Enter");
    await table.idle();
    expect(await lastCard(gm).innerText()).toContain("4 against Defense 2, situational bonus");
    expect(await hpOf(gm, ogre)).toBe(14);
  });

  test("skips the dialog on equal dice, on Shift-click, under Simple and for monsters", async () => {
    await strike(player, hero, "Sword", ogre, [3, 3]);
    await strike(player, hero, "Sword", ogre, [3, 4], SHIFT);
    await strike(gm, ogre, "Gatepost", hero, [2, 1, 1]);
    await gm.setSetting("ruleset", "simple");
    await gm.update(hero.actor, { "system.hp.value": 4 });
    await strike(player, hero, "Sword", ogre, [6]);
    expect(await hpOf(gm, ogre)).toBe(20 - 3 - 4 - 6);
    expect(await gm.run(() => game.messages.map(({ system }) => system.state))).toEqual(
      Array(4).fill("settled"),
    );
    expect(await lastCard(gm).innerText()).toContain("4 + 2 (extra hits)");
    await gm.addItem(hero.actor, "weapons/sword", { name: "Foil", "system.flatDamage": 0 });
    await strike(player, hero, "Foil", ogre, [6]);
    expect(await lastCard(gm).innerText()).toContain("0 + 2 (extra hits)");
  });

  test("leaves the dice on their card when the dialog is closed, and every card as it was through a reload", async () => {
    await strike(player, hero, "Sword", ogre, [3, 5], SHIFT);
    await gm.setSetting("autoApply", false);
    await strike(player, hero, "Sword", ogre, [3, 3]);
    await strike(player, hero, "Sword", ogre, [4, 3]);
    await assignment(player).getByRole("button", { name: "Close Window" }).click();
    await press(player, "Assign the dice");
    await player.page.keyboard.press("Escape");

    const cards = () =>
      Promise.all([gm, player].map(({ page }) => page.locator("#chat .pen-card").allInnerTexts()));
    const before = await cards();
    const writes = await table.writesDuring(async () => {
      for (const client of [player, gm]) await client.reload();
    });
    expect(writes.filter(({ documentName }) => documentName !== "User")).toEqual([]);
    await expect.poll(cards).toEqual(before);
    expect([await assignment(player).count(), await hpOf(gm, ogre)]).toEqual([0, 15]);

    await press(player, "Assign the dice");
    expect(await slots()).toEqual(["3", "4"]);
    await player.page.keyboard.press("Enter");
    await table.idle();
    for (const index of [1, 2]) await press(gm, "Apply", gm.messages.nth(index));
    expect([await hpOf(gm, ogre), await gm.messages.count()]).toEqual([8, 3]);
  });

  test("can be played by keyboard, which keeps its place on the sheet and on the card", async () => {
    const focused = ({ page }) =>
      page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);
    const key = async (client, name) => {
      await client.page.keyboard.press(name);
      await table.idle();
    };
    await player.target(ogre);
    await player.queueDice(3, 4, 3, 3);
    await (await player.openSheet(hero.actor)).getByRole("button", { name: "Attack with Sword" }).focus();
    await key(player, "Shift");
    // Each further press without a release is a key repeat.
    for (const _ of [1, 2]) await player.run(() => undefined).then(() => player.page.keyboard.down("Enter"));
    await player.page.keyboard.up("Enter");
    expect([await assignment(player).count(), await hpOf(gm, ogre)]).toEqual([1, 20]);
    await player.page.keyboard.down("Enter");
    await table.idle();
    await key(player, "Enter");
    expect([await focused(player), await gm.messages.count()]).toEqual(["Attack with Sword", 1]);

    await key(gm, "Tab");
    await lastCard(gm).getByRole("button", { name: "Undo" }).focus();
    const seen = [];
    for (const name of ["Space", "Tab", "Enter"]) {
      await key(gm, name);
      seen.push([await focused(gm), await hpOf(gm, ogre)]);
    }
    expect(seen).toEqual([
      ["Apply", 20],
      ["Apply half: ½", 20],
      ["Apply half: ½", 18],
    ]);
  });

  test("closes the player's dialog when the GM finishes the card, and only the GM sees the chance to drop", async () => {
    await gm.update(ogre.actor, { "system.hp.value": 4 });
    await strike(player, hero, "Sword", ogre, [4, 3]);
    await press(gm, "Assign the dice");
    expect(await assignment(gm).innerText()).toContain("100% to drop Ogre");
    expect(await assignment(player).innerText()).not.toContain("to drop");
    await press(gm, "Strike", assignment(gm));
    expect([await assignment(player).count(), await hpOf(gm, ogre)]).toEqual([0, 0]);
  });

  test("undoes only what was lost, once, and the defeat with it", async () => {
    await gm.update(ogre.actor, { "system.hp.value": 3 });
    await strike(player, hero, "Sword", ogre, [6, 6, 1]);
    expect([await hpOf(gm, ogre), await statusesOf(player, ogre)]).toEqual([0, ["dead"]]);
    const undo = await lastCard(gm).getByRole("button", { name: "Undo" }).elementHandle();
    await press(gm, "Undo");
    await undo.evaluate((button) => button.click());
    await table.idle();
    expect([await hpOf(gm, ogre), await statusesOf(player, ogre)]).toEqual([3, []]);
    expect(await lastCard(player).innerText()).toContain("Undone");
  });

  test("waits for the GM when told to, who can apply half, double or to another token", async () => {
    const orc = await gm.addToken("monsters/orc", { column: 5, row: 1 });
    await gm.setSetting("autoApply", false);
    await strike(player, hero, "Sword", ogre, [5, 5]);
    expect(await lastCard(player).innerText()).toContain("Waiting for the GM");
    const seen = [await hpOf(gm, ogre)];
    await lastCard(gm).getByRole("button", { name: "Apply", exact: true }).dblclick();
    await table.idle();
    seen.push(await hpOf(gm, ogre));
    for (const name of ["Apply half: ½", "Apply double: ×2", "Apply double: ×2"]) {
      await press(gm, name);
      seen.push(await hpOf(gm, ogre));
    }
    await gm.select(orc);
    await press(gm, "Apply to the selected token");
    expect([...seen, await hpOf(gm, ogre), await hpOf(gm, orc)]).toEqual([20, 15, 18, 10, 15, 20, 5]);
    expect(await gm.run(() => game.messages.size)).toBe(1);
  });

  test("spreads 3 × d6 over the targets on one card, and refuses more targets than attacks", async () => {
    const owlbear = await gm.addToken("monsters/owlbear", { column: 6, row: 1 });
    const orc = await gm.addToken("monsters/orc", { column: 5, row: 4 });
    await strike(gm, owlbear, "Beak", [ogre, orc], [3, 3, 4, 4, 5, 5]);
    expect([await hpOf(gm, ogre), await hpOf(gm, orc), await gm.messages.count()]).toEqual([12, 6, 1]);
    await press(gm, "Undo all");
    expect([await hpOf(gm, ogre), await hpOf(gm, orc)]).toEqual([20, 10]);
    await strike(player, hero, "Sword", [ogre, orc], []);
    expect(player.notifications.at(-1).message).toContain("1 at most, and you have 2 targeted");
  });

  test("hurts one unlinked token alone, and keeps its target whoever is targeted later", async () => {
    const base = await gm.addActor("monsters/orc");
    const orcs = [await gm.addToken(base, { row: 4 }), await gm.addToken(base, { row: 5 })];
    await strike(player, hero, "Sword", orcs[1], [4, 4]);
    await player.target(ogre);
    orcs.push(await gm.addToken(base, { row: 6 }));
    expect(await Promise.all([base, ...orcs].map((each) => hpOf(gm, each)))).toEqual([10, 10, 6, 10]);
    for (const client of [gm, player])
      expect(await lastCard(client).innerText()).toMatch(/Orc 2\s+4 against Defense 3/);
  });

  test("asks for a Defense with no target or scene, and rolls nothing when cancelled", async () => {
    await gm.run(async () => {
      await canvas.scene.delete();
    });
    const sheet = await player.openSheet(hero.actor);
    const prompt = player.page.locator(".pen-target-prompt");
    await press(player, "Penalty", sheet);
    await sheet.locator('[data-action="attack"]', { hasText: "Sword" }).click();
    await press(player, "Close Window", prompt);
    expect(await player.messages.count()).toBe(0);
    await player.queueDice(5, 5);
    await sheet.locator('[data-action="attack"]', { hasText: "Sword" }).click();
    await prompt.getByRole("radio", { name: "Plate" }).check();
    expect(await prompt.getByRole("checkbox", { name: "Penalty" }).isChecked()).toBe(true);
    await press(player, "Roll", prompt);
    expect(await lastCard(gm).innerText()).toMatch(
      /The target\s+5 against Defense 5, situational penalty\s+Hit/,
    );
  });

  test("posts a card with the canvas disabled, which the GM can apply to a token", async () => {
    const mapless = await table.join("player", { settings: { "core.noCanvas": true } });
    await mapless.queueDice(3, 3);
    await press(mapless, "Attack with Sword", await mapless.openSheet(hero.actor));
    await press(mapless, "Roll", mapless.page.locator(".pen-target-prompt"));
    await gm.select(ogre);
    await press(gm, "Apply to the selected token");
    expect([await hpOf(gm, ogre), await lastCard(mapless).innerText()]).toEqual([
      17,
      expect.stringContaining("Moved to Ogre"),
    ]);
    await mapless.leave();
  });

  test("lets a GM with no map aim at a character", async () => {
    const absent = await addCharacter(gm, { name: "Absent" });
    await strike(gm, ogre, "Gatepost", [], [1, 1]);
    const prompt = gm.page.locator(".pen-target-prompt");
    await prompt.getByLabel("Or attack").selectOption("Absent");
    await press(gm, "Roll", prompt);
    expect(await hpOf(gm, absent)).toBe(3);
  });

  test("rolls an ability and each target's save through the same card", async () => {
    const orc = await gm.addToken("monsters/orc", { column: 5, row: 1 });
    const system = {
      description: '<p>Ears ring.</p><button type="button">Listen</button>',
      formula: "2d6",
      save: { dc: 4, damage: "half" },
      condition: "dazed",
      uses: { max: 1 },
    };
    await gm.addItem(hero.actor, { name: "Thunderclap", type: "ability", system });
    await player.target(ogre, orc);
    await player.queueDice(3, 4);
    await gm.queueDice(3, 4);
    const use = (await player.openSheet(hero.actor))
      .getByRole("button", { name: /^(Use )?Thunderclap/ })
      .first();
    await use.click();
    await table.idle();
    expect([
      await hpOf(gm, ogre),
      await statusesOf(gm, ogre),
      await hpOf(gm, orc),
      await statusesOf(gm, orc),
    ]).toEqual([13, ["dazed"], 7, []]);
    expect(await lastCard(gm).innerText()).toMatch(/Ears ring[^]*3 on the d6 against DC 4[^]*half of 7/);
    await press(gm, "Listen");
    expect(await hpOf(gm, ogre)).toBe(13);
    await use.click({ force: true });
    await table.idle();
    expect([await gm.messages.count(), player.notifications.at(-1).message]).toEqual([
      1,
      expect.stringContaining("used up"),
    ]);
    await press(gm, "Undo all");
    expect([await hpOf(gm, ogre), await statusesOf(gm, ogre)]).toEqual([20, []]);
    expect(await use.getAttribute("aria-disabled")).toBeNull();
  });

  test("wakes the unconscious with healing, even at full HP", async () => {
    await gm.addItem(hero.actor, { name: "Salts", type: "ability", system: { formula: "1", heals: true } });
    await gm.run(async (uuid) => {
      await (await fromUuid(uuid)).toggleStatusEffect("unconscious");
    }, ogre.actor.uuid);
    await player.target(ogre);
    await press(player, "Use Salts", await player.openSheet(hero.actor));
    expect(await statusesOf(gm, ogre)).toEqual([]);
  });

  test("multiplies by a weakness, from a tag or the GM's toggle, and stops at a hard lock", async () => {
    const weaknesses = [
      { multiplier: 2, tags: ["silver"], stopsOthers: true },
      { multiplier: 3, circumstance: "from above" },
    ];
    await gm.update(ogre.actor, { "system.weaknesses": weaknesses });
    await gm.addItem(hero.actor, "weapons/silver-dagger");
    await strike(player, hero, "Sword", ogre, [3, 3]);
    expect([await hpOf(gm, ogre), await lastCard(player).innerText()]).toEqual([
      20,
      expect.stringContaining("can't harm it"),
    ]);
    await strike(player, hero, "Silver Dagger", ogre, [3, 3]);
    expect([await hpOf(gm, ogre), await lastCard(player).innerText()]).toEqual([
      14,
      expect.not.stringContaining("from above"),
    ]);
    await press(gm, "× 3 from above");
    expect(await hpOf(gm, ogre)).toBe(11);
  });

  const doubt = () => player.page.locator(".pen-doubt");
  const cardCount = () => gm.run(() => game.messages.filter(({ type }) => type !== "base").length);

  test("is made once by a hotbar macro clicked twice, on a fast line or a slow one, and twice by a script", async () => {
    await gm.setSetting("ruleset", "simple");
    await gm.update(ogre.actor, { "system.hp.max": 200 });
    const zap = await gm.addItem(hero.actor, { name: "Zap", type: "ability", system: { formula: "1" } });
    const attack = `await game.pennetra.attack(await fromUuid("${hero.actor.uuid}"));`;
    await player.run(
      async (commands) => {
        for (const [index, command] of commands.entries()) {
          const macro = await Macro.create({ name: "Go", type: "script", command });
          await game.user.assignHotbarMacro(macro, index + 1);
        }
      },
      [attack, `await game.pennetra.use("${zap.uuid}");`, attack + attack],
    );
    await player.target(ogre);
    const counts = [];
    for (const number of [1, 2, 3]) {
      const slot = player.page.locator(`#hotbar [data-slot="${number}"]`);
      await slot.hover();
      for (const clickCount of [1, 2]) {
        await player.page.mouse.down({ clickCount });
        await player.page.mouse.up({ clickCount });
        await table.idle();
      }
      counts.push(await cardCount());
      table.delayMessages(150, "player");
      for (let click = 0; click < 2; click++)
        await player.page.mouse.down().then(() => player.page.mouse.up());
      await table.idle();
      table.delayMessages(0, "player");
      counts.push(await cardCount());
    }
    expect(counts).toEqual([1, 2, 3, 4, 6, 8]);
  });

  test("asks before striking oneself, a corpse or someone out of reach, and lets go of whoever falls", async () => {
    await gm.setSetting("ruleset", "simple");
    await gm.addItem(hero.actor, "weapons/dagger", { "system.range": 20 });
    await gm.addItem(hero.actor, { name: "Zap", type: "ability", system: { formula: "1" } });
    const far = await gm.addToken("monsters/goblin", { column: 6, row: 3 });
    const sheet = await player.openSheet(hero.actor);
    const question = async (target, name) => {
      await player.target(target);
      await press(player, name, sheet);
      const text = await doubt().locator("p").innerText();
      await press(player, "Cancel", doubt());
      return text;
    };
    await player.target(ogre);
    await gm.update(ogre.actor, { "system.hp.value": 0 });
    expect(await player.run(() => game.user.targets.size)).toBe(0);
    expect([
      await question(hero, /^Attack with Sword/),
      await question(ogre, /^Attack with Sword/),
      await question(far, /^Attack with Sword/),
      await question(far, /^Throw/),
      await cardCount(),
    ]).toEqual([
      "Hero is both the attacker and the target.",
      "Ogre is already dead.",
      "Goblin is 25 feet away, out of reach.",
      "Goblin is 25 feet away, and the range is 20.",
      0,
    ]);

    await player.target(hero);
    await player.run(
      (uuid) => void game.pennetra.use(fromUuidSync(uuid).items.getName("Zap")),
      hero.actor.uuid,
    );
    await press(player, "Go ahead", doubt());
    await player.run(
      async (uuids) => {
        const [attacker, ...targets] = uuids.map((uuid) => fromUuidSync(uuid));
        await game.pennetra.attack(attacker, { targets });
      },
      [hero.actor.uuid, far.uuid],
    );
    expect(await cardCount()).toBe(2);
  });

  test.each([
    ["squares", {}],
    ["no grid", { type: 0 }],
    ["metres", { distance: 1.5, units: "m" }],
  ])("measures in feet to a large target's nearest edge, on a map with %s", async (_name, grid) => {
    await gm.run((changes) => canvas.scene.update({ grid: changes }).then(() => null), grid);
    await gm.update(ogre, { x: 400, width: 2, height: 2 });
    await player.target(ogre);
    await player.run((uuid) => void game.pennetra.attack(fromUuidSync(uuid)), hero.actor.uuid);
    expect(await doubt().locator("p").innerText()).toBe("Ogre is 15 feet away, out of reach.");
  });

  test("can't be deleted by its player once it has landed", async () => {
    const deleteLast = () =>
      player.run(() =>
        game.messages.contents
          .at(-1)
          .delete()
          .then(() => null),
      );
    await strike(player, hero, "Sword", ogre, [3, 3]);
    await strike(player, hero, "Sword", ogre, [1, 1]);
    await deleteLast();
    await deleteLast();
    expect([await cardCount(), player.notifications]).toEqual([
      1,
      [expect.objectContaining({ message: expect.stringContaining("Only a GM") })],
    ]);
  });

  test("that is parried late costs the parry of its own round", async () => {
    await gm.setSetting("ruleset", "dodge-parry");
    await gm.update(hero.actor, { "system.stance": "ask" });
    await startCombat(gm);
    const parries = () => player.messages.getByRole("button", { name: /^Parry/ });
    for (let blow = 0; blow < 2; blow++) await strike(gm, ogre, "Gatepost", hero, [2, 1]);
    await nextRound(gm);
    await player.queueDice(20);
    await press(player, /^Parry/);
    await expect.poll(() => parries().count()).toBe(0);
    await strike(gm, ogre, "Gatepost", hero, [2, 1]);
    expect(await parries().count()).toBe(1);
  });

  test("that was free gives its attack of opportunity back when it is undone", async () => {
    await gm.setSetting("ruleset", "dodge-parry");
    await startCombat(gm);
    const sheet = await player.openSheet(hero.actor);
    const left = () => sheet.getByRole("img", { name: /^Opportunity/ }).getAttribute("aria-label");
    await press(player, "Free attack", sheet);
    await strike(player, hero, "Sword", ogre, [20, 6], SHIFT);
    expect(await left()).toBe("Opportunity: 0 of 1 left");
    await press(gm, "Undo");
    expect(await left()).toBe("Opportunity: 1 of 1 left");
    await press(gm, "Apply");
    expect(await left()).toBe("Opportunity: 0 of 1 left");
  });

  test("takes a character down at 0 HP, and rolls to stay alive after that", async () => {
    await strike(gm, ogre, "Gatepost", hero, [1, 9]);
    expect([await hpOf(gm, hero), await statusesOf(gm, hero)]).toEqual([0, ["down"]]);
    await strike(gm, ogre, "Gatepost", hero, [1, 1, 10]);
    await gm.queueDice(20);
    for (const index of [1, 0]) await press(gm, "Apply double: ×2", gm.messages.nth(index));
    await gm.run(() => practiceTable.dice.clear());
    expect(await statusesOf(gm, hero)).toEqual(["down"]);
    await strike(gm, ogre, "Gatepost", hero, [1, 1, 11]);
    expect(await statusesOf(gm, hero)).toEqual(["dead", "down"]);
    await press(gm, "Undo");
    await player.update(hero.actor, { "system.hp.value": 2 });
    expect(await statusesOf(gm, hero)).toEqual([]);
  });
});
