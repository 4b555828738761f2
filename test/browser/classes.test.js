import { describe, expect, test } from "vitest";
import { castingsLanded, confirmCasting } from "./harness/casting.js";
import {
  assignment,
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
import { hero, monster, muster, openPlan, pressEnter } from "./harness/turn.js";

describeFight("The Wizard and the Thief", ["gm", "player"], (at) => {
  const wizard = (level, ...items) => placeCharacter(at.gm, { levels: { wizard: level }, items });
  const itemsOf = ({ actor }, type) =>
    at.gm.run(
      async ([uuid, wanted]) =>
        (await fromUuid(uuid)).itemTypes[wanted].map((item) => ({ uuid: item.uuid, ...item.toObject() })),
      [actor.uuid, type],
    );
  const namesOf = async (who, type) => (await itemsOf(who, type)).map(({ name }) => name);
  const textOf = async (locator) => (await locator.innerText()).replaceAll(/\s+/g, " ");

  /** `gmDice` are the mishap's, and then the saves. */
  async function cast(caster, name, targets, dice, { gmDice = [], click } = {}) {
    await at.player.target(...targets);
    await at.player.queueDice(...dice);
    await at.gm.queueDice(...gmDice);
    const sheet = await at.player.openSheet(caster.actor);
    await sheet.getByRole("button", { name: `Use ${name}`, exact: true }).click(click);
    await at.player.idle();
    await castingsLanded(at.player);
    return sheet;
  }
  const choose = (force, ...words) =>
    words
      .reduce(
        (rows, hasText) => rows.filter({ hasText }),
        assignment(at.player).locator(".pen-choices label"),
      )
      .filter({ hasText: `Force ${force}` })
      .locator("input")
      .check();

  describe("Casting", () => {
    test("shows each choice's outcome, can't be rolled again, strains more each time, and is undone whole", async () => {
      const { gm, player } = at;
      const caster = await wizard(2, "abilities/furnace-door");
      const ogre = await gm.addToken("monsters/ogre", { column: 2 });
      const sheet = await cast(caster, "Furnace Door", [ogre], [6, 4, 2]);
      const shown = await textOf(assignment(player));
      expect(shown).toContain("Force 6: takes 8 fire damage DC 2: 17% to fail the save Kept");
      expect(shown).toContain("Force 6: takes 8 fire damage DC 4: 50% to fail the save Spent until");

      await player.page.keyboard.press("Escape");
      await assignment(player).waitFor({ state: "detached" });
      await press(player, "Use Furnace Door", sheet);
      expect(await textOf(assignment(player))).toBe(shown);
      expect(await player.run(() => game.messages.size)).toBe(1);
      await choose(2, "DC 6", "Kept");
      await gm.queueDice(5);
      await confirmCasting(player);
      expect(await hpOf(gm, ogre)).toBe(16);
      expect(await textOf(sheet)).toContain("Kept on 5+");

      // The same 4 no longer keeps it.
      await cast(caster, "Furnace Door", [ogre], [4, 4, 4], { gmDice: [4] });
      expect(await hpOf(gm, ogre)).toBe(13);
      expect(await textOf(lastCard(player))).toContain("Furnace Door is spent until a night's rest");
      await player.run(async (uuid) => game.pennetra.use(uuid), (await itemsOf(caster, "ability"))[0].uuid);
      expect(player.notifications.at(-1).message).toContain("used up until a night's rest");

      await press(gm, "Undo");
      expect(await hpOf(gm, ogre)).toBe(16);
      expect(await textOf(sheet)).toContain("Kept on 5+");
      await press(gm, "Apply");
      expect([await hpOf(gm, ogre), await textOf(sheet.locator(".power-lines .badge"))]).toEqual([
        13,
        expect.stringMatching(/spent/i),
      ]);
    });

    test("a 1 is a mishap that plays itself, and Force sets how long a spell lasts", async () => {
      const { gm } = at;
      const caster = await wizard(1, "abilities/lullaby");
      const orc = await gm.addToken("monsters/orc", { column: 2 });
      await cast(caster, "Lullaby", [orc], [3, 5, 1], { gmDice: [1, 4] });
      await choose(3, "DC 5", "Mishap");
      await confirmCasting(at.player);
      expect(await textOf(lastCard(at.player))).toContain("Mishap: Singed");
      expect([await hpOf(gm, caster), await statusesOf(gm, orc)]).toEqual([6, ["asleep"]]);
      const left = await gm.run(
        async (uuid) =>
          (await fromUuid(uuid)).effects.contents[0].flags.pennetra.causes[0].end.time - game.time.worldTime,
        orc.actor.uuid,
      );
      expect(left).toBe(30);
      await press(gm, "Undo");
      expect([await hpOf(gm, caster), await statusesOf(gm, orc)]).toEqual([8, []]);
    });

    test("a presence makes Strain worse, and the writer takes nobody's word for dice or Strain", async () => {
      const { gm, player } = at;
      const caster = await wizard(4, "abilities/ember-dart");
      const giant = await gm.addToken("monsters/giant", { column: 2 });
      const powers = [{ on: "present", effects: [{ kind: "interfere", what: "spells" }] }];
      await gm.addItem(giant.actor, { name: "Hum", type: "ability", system: { powers } });
      await cast(caster, "Ember Dart", [giant], [3, 6, 1], { click: SHIFT });
      expect([await hpOf(gm, giant), await textOf(lastCard(gm))]).toEqual([
        36,
        expect.stringContaining("Kept: it needed Strain 6"),
      ]);

      const repost = async (changes, cardChanges = { state: "assigned" }) => {
        await player.run(
          async ([edits, others]) => {
            const system = game.messages.contents[0].system.toObject();
            for (const [path, value] of Object.entries(edits))
              foundry.utils.setProperty(system.actions[0].use, path, value);
            await ChatMessage.create({ type: "action", system: { ...system, ...others } });
          },
          [changes, cardChanges],
        );
        await castingsLanded(player);
        return gm.run(() => game.messages.contents.at(-1).system.state);
      };
      expect(await repost({ amounts: [10] })).toBe("held");
      expect(await repost({ amounts: [10] }, { state: "asking" })).toBe("held");
      expect(await repost({}, { state: "assigned", at: { round: 99 } })).toBe("refused");
      expect(await repost({ cast: null })).toBe("held");
      expect(
        await repost({
          "cast.dice": [
            { size: 8, result: 3 },
            { size: 20, result: 20 },
          ],
        }),
      ).toBe("held");
      expect(await repost({ "cast.order": [1, 1] })).toBe("refused");
      expect(await repost({ "cast.needed": 2 })).toBe("settled");
      expect(await textOf(lastCard(gm))).toContain("Not kept: it needed Strain 7");
    });

    test("a spell that a feature holds opens its dialog from the action bar", async () => {
      const caster = await wizard(2);
      const powers = [
        { spell: true, to: "self", effects: [{ kind: "text", text: "Glows for @force turns." }] },
      ];
      await at.gm.addItem(caster.actor, { name: "Witchlight", type: "feature", system: { powers } });
      await at.player.queueDice(5, 3);
      await press(at.player, /^Witchlight/, (await at.player.openSheet(caster.actor)).locator(".action-bar"));
      await choose(3, "Kept");
      await confirmCasting(at.player);
      expect(await textOf(lastCard(at.gm))).toContain("Glows for 3 turns.");
    });

    test("a monster casts on its side's turn, by its level and the usual choice", async () => {
      const { gm } = at;
      const powers = [{ spell: true, most: 1, effects: [{ kind: "damage", formula: "@force + 5" }] }];
      const items = [{ name: "Hex", type: "ability", system: { powers } }];
      const { Ash, Witch } = await muster(
        gm,
        hero("Ash", [1, 1]),
        monster("Witch", [[2, 1]], { items, system: { level: 4 } }),
      );
      await openPlan(gm);
      await gm.queueDice(4, 8);
      await pressEnter(gm);
      await castingsLanded(gm);
      expect(await hpOf(gm, Ash)).toBe(7);
      expect((await itemsOf(Witch, "ability"))[0].system.powers[0].uses.spent).toBe(1);
    });

    test("a GM makes a scroll in a click, which anyone casts and only a 6 keeps", async () => {
      const { gm } = at;
      const reader = await placeCharacter(gm, {
        levels: { fighter: 2 },
        items: [],
        system: { hp: { value: 1 } },
      });
      await press(gm, "Make a scroll", await gm.openSheet(await gm.addItem(null, "abilities/knit")));
      await gm.run(async (uuid) => {
        await (
          await fromUuid(uuid)
        ).createEmbeddedDocuments("Item", [game.items.getName("Scroll of Knit").toObject()]);
      }, reader.actor.uuid);
      const state = async () => [await hpOf(gm, reader), (await itemsOf(reader, "gear"))[0].system.quantity];
      await cast(reader, "Scroll of Knit", [], [6, 4], { click: SHIFT });
      expect(await state()).toEqual([7, 1]);
      await cast(reader, "Scroll of Knit", [], [5, 2], { click: SHIFT });
      expect(await state()).toEqual([14, 0]);
    });

    test("a GM makes a plain power a spell, and only a spell has Force", async () => {
      const { gm } = at;
      const powers = [{ uses: { max: 2 }, effects: [{ kind: "damage", formula: "1d6" }] }];
      const item = await gm.addItem(null, { name: "Zap", type: "ability", system: { powers } });
      const sheet = await gm.openSheet(item);
      await sheet.locator("[role=tab][data-tab=powers]").click();
      const type = async () => {
        await sheet.locator('[name="powers.0.effects.0.formula"]').fill("1d6 + @force");
        await gm.page.keyboard.press("Enter");
        await gm.idle();
      };
      await type();
      expect(await textOf(sheet)).toContain("Only a spell has Force.");
      await sheet.locator('[name="powers.0.spell"]').check();
      await gm.idle();
      await type();
      expect(await gm.read(item, "system.powers")).toEqual([
        { spell: true, effects: [{ kind: "damage", formula: "1d6 + @force" }] },
      ]);
    });
  });

  test("a Wizard carries no shield, chooses spells as they come, and is pointed to a second class", async () => {
    const { gm, player } = at;
    const caster = await wizard(1, "abilities/knit", "abilities/butter", "armor/buckler");
    expect(await gm.read(caster.actor, "system.defense")).toBe(1);
    const sheet = await player.openSheet(caster.actor);
    expect(await sheet.getByRole("button", { name: "Choose spells" }).count()).toBe(0);
    await gm.update((await itemsOf(caster, "class"))[0], { "system.level": 4 });
    expect(await textOf(player.messages.last())).toMatch(/Spells to choose 3/i);
    await press(player, "Choose spells", sheet);
    const picker = player.page.locator(".pen-picker");
    expect(await picker.getByRole("checkbox").count()).toBe(22);
    for (const name of ["Lullaby", "Last Words", "Stand-In", "Thistledown"])
      await picker.getByRole("checkbox", { name }).check();
    await press(player, "Learn", picker);
    expect(await namesOf(caster, "ability")).toEqual([
      "Knit",
      "Butter",
      "Last Words",
      "Stand-In",
      "Thistledown",
    ]);
    expect(await textOf(sheet)).toContain("Spells known: 5 of 5 · Casting dice: d8, d8, d6");

    await sheet.locator("[role=tab][data-tab=classes]").click();
    await press(player, "Take a second class", sheet);
    await picker.getByRole("checkbox", { name: "Thief" }).check();
    await press(player, "Take this class", picker);
    expect(await namesOf(caster, "feature")).toEqual(["Backstab", "Light Fingers"]);
  });

  test("a Thief's features work in leather and are off in chain", async () => {
    const { gm, player } = at;
    const thief = await placeCharacter(gm, {
      levels: { thief: 3 },
      items: ["weapons/sword", "armor/leather"],
    });
    const giant = await gm.addToken("monsters/giant", { column: 2 });
    await startCombat(gm);
    await gm.queueDice(1);
    await strike(player, thief, "Sword", giant, [6, 6, 1], SHIFT);
    expect([await hpOf(gm, giant), await statusesOf(gm, giant)]).toEqual([33, ["blind"]]);

    await gm.update((await itemsOf(thief, "class"))[0], { "system.level": 4 });
    expect(await namesOf(thief, "feature")).toEqual([
      "Light Fingers",
      "Slippery",
      "Dirty Trick",
      "Backstab (2d6)",
    ]);
    await gm.queueDice(5, 4);
    const sheet = await strike(player, thief, "Sword", giant, [2, 2], SHIFT);
    expect(await hpOf(gm, giant)).toBe(22);
    expect(await gm.read(thief.actor, "system.resistsWell")).toEqual(["trap", "blast", "grapple"]);

    await player.queueDice(14);
    await press(player, /Dexterity check/, sheet);
    await press(player, "With +4", player.page.locator(".pen-check-prompt"));
    expect(await textOf(player.messages.last())).toMatch(/succe.*14.*Light Fingers \+4/i);

    await gm.addItem(thief.actor, "armor/chain-shirt", { "system.equipped": true });
    expect(await textOf(sheet)).toContain("Thief features are off in armor above Defense 2.");
    expect(await gm.read(thief.actor, "system.resistsWell")).toEqual([]);
    await strike(player, thief, "Sword", giant, [2, 2], SHIFT);
    expect(await hpOf(gm, giant)).toBe(20);
  });

  test("an edit to a world's class is brought to those who have it, at their own levels", async () => {
    const { gm } = at;
    const thief = await placeCharacter(gm, { levels: { thief: 2 } });
    const other = await placeCharacter(gm, { levels: { fighter: 1 }, column: 3 });
    const original = await gm.addItem(null, "classes/thief");
    const grants = (await gm.read(original, "system.grants"))
      .slice(1)
      .map((grant) => ({ ...grant, level: 1 }));
    await gm.update(original, {
      name: "Burglar",
      "system.hpPerLevel": 6,
      "system.grants": grants.slice(0, 3),
    });
    await press(gm, "Update characters", await gm.openSheet(original));
    await press(gm, "Yes", gm.page.locator("dialog.application"));
    expect(await namesOf(thief, "class")).toEqual(["Burglar"]);
    expect(await namesOf(thief, "feature")).toEqual(["Light Fingers", "Slippery", "Dirty Trick"]);
    expect([await hpOf(gm, thief), await hpOf(gm, other)]).toEqual([18, 10]);
  });
});
